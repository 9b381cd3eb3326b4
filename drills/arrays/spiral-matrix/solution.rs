impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut order = Vec::new();
        for ring in 0..rows.min(columns).div_ceil(2) {
            let (top, bottom, left, right) = (ring, rows - 1 - ring, ring, columns - 1 - ring);
            order.extend_from_slice(&matrix[top][left..=right]);
            order.extend((top + 1..=bottom).map(|r| matrix[r][right]));
            if top < bottom && left < right {
                order.extend((left..right).rev().map(|c| matrix[bottom][c]));
                order.extend((top + 1..bottom).rev().map(|r| matrix[r][left]));
            }
        }
        order
    }
}
