class Solution {
    public void setZeroes(int[][] matrix) {
        boolean firstRow = Arrays.stream(matrix[0]).anyMatch(value -> value == 0);
        boolean firstCol = Arrays.stream(matrix).anyMatch(row -> row[0] == 0);
        int rows = matrix.length;
        int cols = matrix[0].length;
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < cols; c++) {
                if (matrix[r][c] == 0) {
                    matrix[r][0] = 0;
                    matrix[0][c] = 0;
                }
            }
        }
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < cols; c++) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) {
                    matrix[r][c] = 0;
                }
            }
        }
        if (firstRow) {
            Arrays.fill(matrix[0], 0);
        }
        if (firstCol) {
            Arrays.stream(matrix).forEach(row -> row[0] = 0);
        }
    }
}
