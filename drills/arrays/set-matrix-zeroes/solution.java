class Solution {
    public void setZeroes(int[][] matrix) {
        int[] top = matrix[0];
        boolean clearTop = hasZero(top);
        for (int[] row : matrix) {
            for (int c = 0; c < top.length; c++) {
                if (row[c] == 0) top[c] = 0;
            }
        }
        for (int r = 1; r < matrix.length; r++) {
            boolean clearRow = hasZero(matrix[r]);
            for (int c = 0; c < top.length; c++) {
                if (clearRow || top[c] == 0) matrix[r][c] = 0;
            }
        }
        if (clearTop) Arrays.fill(top, 0);
    }

    private boolean hasZero(int[] row) {
        return Arrays.stream(row).anyMatch(cell -> cell == 0);
    }
}
