class Solution {
    public int longestIncreasingPath(int[][] matrix) {
        rows = matrix.length;
        columns = matrix[0].length;
        longest = new int[rows][columns];
        int best = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) best = Math.max(best, solve(matrix, r, c));
        }
        return best;
    }

    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    private int rows, columns;
    private int[][] longest;

    private int solve(int[][] matrix, int r, int c) {
        if (longest[r][c] == 0) {
            int best = 1;
            for (int[] step : STEPS) {
                int nr = r + step[0], nc = c + step[1];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                if (matrix[nr][nc] > matrix[r][c]) best = Math.max(best, 1 + solve(matrix, nr, nc));
            }
            longest[r][c] = best;
        }
        return longest[r][c];
    }
}
