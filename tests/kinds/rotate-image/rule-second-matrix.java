class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        int[][] old = new int[n][];
        for (int r = 0; r < n; r++) old[r] = matrix[r].clone();
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) matrix[c][n - 1 - r] = old[r][c];
    }
}
