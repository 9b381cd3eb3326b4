class Solution {
    public int minPathSum(int[][] grid) {
        int cols = grid[0].length;
        int[] totals = new int[cols];
        Arrays.fill(totals, Integer.MAX_VALUE);
        totals[0] = 0;
        for (int[] row : grid) {
            totals[0] += row[0];
            for (int col = 1; col < cols; col++) {
                totals[col] = row[col] + Math.min(totals[col], totals[col - 1]);
            }
        }
        return totals[cols - 1];
    }
}
