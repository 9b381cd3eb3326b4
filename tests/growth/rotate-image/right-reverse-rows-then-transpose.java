class Solution {
    public void rotate(int[][] matrix) {
        Collections.reverse(Arrays.asList(matrix));
        for (int r = 0; r < matrix.length; r++) {
            for (int c = r + 1; c < matrix.length; c++) {
                int saved = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = saved;
            }
        }
    }
}
