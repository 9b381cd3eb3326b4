class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int getFood(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == '*') queue.add(new int[] {r, c, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == '#') return at[2] + 1;
                if (grid[r][c] != 'O') continue;
                grid[r][c] = 'X';
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        return -1;
    }
}
