class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int maxAreaOfIsland(int[][] grid) {
        int best = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) {
                if (grid[row][col] == 1) best = Math.max(best, sink(grid, row, col));
            }
        }
        return best;
    }

    private int sink(int[][] grid, int row, int col) {
        int rows = grid.length, cols = grid[0].length, area = 0;
        Deque<int[]> stack = new ArrayDeque<>();
        grid[row][col] = 0;
        stack.push(new int[] {row, col});
        while (!stack.isEmpty()) {
            int[] at = stack.pop();
            area++;
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 1) continue;
                grid[r][c] = 0;
                stack.push(new int[] {r, c});
            }
        }
        return area;
    }
}
