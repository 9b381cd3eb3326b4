class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, cols = grid[0].length, fresh = 0;
        Queue<int[]> rotten = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 1) fresh++;
                if (grid[r][c] == 2) rotten.add(new int[] {r, c});
            }
        }

        int minutes = 0;
        for (; fresh > 0 && !rotten.isEmpty(); minutes++) {
            for (int left = rotten.size(); left > 0; left--) {
                int[] at = rotten.remove();
                for (int[] step : STEPS) {
                    int r = at[0] + step[0], c = at[1] + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    rotten.add(new int[] {r, c});
                }
            }
        }
        return fresh == 0 ? minutes : -1;
    }
}
