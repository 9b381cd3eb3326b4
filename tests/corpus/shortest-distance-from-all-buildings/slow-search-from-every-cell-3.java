class Solution {
    private static final int[] D = {1, 0, -1, 0, 1};

    public int shortestDistance(int[][] grid) {
        long buildings = Arrays.stream(grid).flatMapToInt(Arrays::stream).filter(v -> v == 1).count();
        int best = Integer.MAX_VALUE;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] == 0) best = Math.min(best, cost(grid, r, c, buildings));
            }
        }
        return best == Integer.MAX_VALUE ? -1 : best;
    }

    private int cost(int[][] grid, int row, int col, long missing) {
        boolean[][] seen = new boolean[grid.length][grid[0].length];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {row, col, 0});
        seen[row][col] = true;
        int total = 0;
        while (!queue.isEmpty() && missing > 0) {
            int[] at = queue.poll();
            for (int k = 0; k < 4; k++) {
                int x = at[0] + D[k], y = at[1] + D[k + 1];
                if (x < 0 || y < 0 || x >= grid.length || y >= grid[0].length || seen[x][y]) continue;
                seen[x][y] = true;
                if (grid[x][y] == 0) queue.add(new int[] {x, y, at[2] + 1});
                if (grid[x][y] == 1) {
                    total += at[2] + 1;
                    missing--;
                }
            }
        }
        return missing == 0 ? total : Integer.MAX_VALUE;
    }
}
