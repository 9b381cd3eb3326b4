impl Solution {
    pub fn walk_ring(
        matrix: Vec<Vec<i32>>,
        top: i32,
        bottom: i32,
        left: i32,
        right: i32,
    ) -> Vec<i32> {
        let [top, bottom, left, right] = [top, bottom, left, right].map(|bound| bound as usize);
        let mut ring = matrix[top][left..=right].to_vec();
        ring.extend((top + 1..=bottom).map(|r| matrix[r][right]));
        if top < bottom && left < right {
            ring.extend((left..right).rev().map(|c| matrix[bottom][c]));
            ring.extend((top + 1..bottom).rev().map(|r| matrix[r][left]));
        }
        ring
    }
}
