class Solution {
    public void rotate(int[][] matrix) {
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < r; c++) {
                int held = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = held;
            }
        }
        for (int[] row : matrix) {
            for (int left = 0, right = row.length - 1; left < right; left++, right--) {
                int held = row[left];
                row[left] = row[right];
                row[right] = held;
            }
        }
    }
}
