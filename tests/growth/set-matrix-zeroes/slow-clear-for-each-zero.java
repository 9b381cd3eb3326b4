// O(m·n·(m + n)): clears a row and a column for every zero.
class Solution {
    public void setZeroes(int[][] matrix) {
        int rows = matrix.length;
        int cols = matrix[0].length;
        List<int[]> zeros = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (matrix[r][c] == 0) {
                    zeros.add(new int[] {r, c});
                }
            }
        }
        for (int[] zero : zeros) {
            Arrays.fill(matrix[zero[0]], 0);
            for (int r = 0; r < rows; r++) {
                matrix[r][zero[1]] = 0;
            }
        }
    }
}
