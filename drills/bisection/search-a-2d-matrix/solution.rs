impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let (rows, cols) = (matrix.len(), matrix[0].len());
        let (mut low, mut high) = (0, rows * cols);
        while low < high {
            let mid = low + (high - low) / 2;
            let value = matrix[mid / cols][mid % cols];
            if value == target {
                return true;
            }
            if value < target {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        false
    }
}
