class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int countWalks(int[][] grid, int row, int col, int k) {
        if (row < 0 || row >= grid.length || col < 0 || col >= grid[0].length) return 0;
        if (grid[row][col] == 1) return 0;
        if (k == 0) return 1;
        grid[row][col] = 1;
        int count = 0;
        for (int[] step : STEPS) count += countWalks(grid, row + step[0], col + step[1], k - 1);
        grid[row][col] = 0;
        return count;
    }
}
