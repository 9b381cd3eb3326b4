class Solution {
    public int maximalSquare(char[][] matrix) {
        int rows = matrix.length, columns = matrix[0].length, best = 0;
        int[][] side = new int[rows + 1][columns + 1];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (matrix[r][c] == '1') {
                    int straight = Math.min(side[r][c + 1], side[r + 1][c]);
                    side[r + 1][c + 1] = 1 + Math.min(straight, side[r][c]);
                    best = Math.max(best, side[r + 1][c + 1]);
                }
            }
        }
        return best * best;
    }
}
