class Solution {
    public void addInto(int amount, int[][] grid) {
        for (int[] row : grid) {
            Arrays.setAll(row, column -> row[column] + amount);
        }
    }
}
