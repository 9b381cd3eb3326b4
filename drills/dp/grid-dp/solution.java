class Solution {
    public int[] nextRowTotals(int[] above, int[] cost) {
        int[] row = above.clone();
        row[0] += cost[0];
        for (int c = 1; c < row.length; c++) {
            row[c] = cost[c] + Math.min(row[c], row[c - 1]);
        }
        return row;
    }
}
