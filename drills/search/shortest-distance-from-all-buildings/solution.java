class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Visit(int row, int col, int steps) {}

    public int shortestDistance(int[][] grid) {
        int rows = grid.length, cols = grid[0].length, buildings = 0;
        int[][] total = new int[rows][cols], reached = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] != 1) continue;
                buildings++;
                spread(grid, new Visit(r, c, 0), total, reached);
            }
        }

        int best = Integer.MAX_VALUE;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (reached[r][c] == buildings) best = Math.min(best, total[r][c]);
            }
        }
        return best == Integer.MAX_VALUE ? -1 : best;
    }

    private static void spread(int[][] grid, Visit building, int[][] total, int[][] reached) {
        int rows = grid.length, cols = grid[0].length;
        boolean[][] seen = new boolean[rows][cols];
        Queue<Visit> queue = new ArrayDeque<>(List.of(building));
        while (!queue.isEmpty()) {
            Visit at = queue.remove();
            for (int[] step : STEPS) {
                int r = at.row + step[0], c = at.col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] != 0 || seen[r][c]) continue;
                seen[r][c] = true;
                total[r][c] += at.steps + 1;
                reached[r][c]++;
                queue.add(new Visit(r, c, at.steps + 1));
            }
        }
    }
}
