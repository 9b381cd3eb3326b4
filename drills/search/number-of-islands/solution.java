class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) {
                if (grid[row][col] != '1') continue;
                islands++;
                sink(grid, row, col);
            }
        }
        return islands;
    }

    private static void sink(char[][] grid, int row, int col) {
        Deque<int[]> stack = new ArrayDeque<>();
        grid[row][col] = '0';
        stack.push(new int[] {row, col});
        while (!stack.isEmpty()) {
            int[] at = stack.pop();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) continue;
                if (grid[r][c] == '1') {
                    grid[r][c] = '0';
                    stack.push(new int[] {r, c});
                }
            }
        }
    }
}
