class Solution {
    public void transposeInPlace(int[][] matrix) {
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < r; c++) {
                int held = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = held;
            }
        }
    }
}
