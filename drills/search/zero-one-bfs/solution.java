class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int cheapestCrossing(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] best = new int[rows][cols];
        for (int[] row : best) Arrays.fill(row, Integer.MAX_VALUE);
        best[0][0] = 0;
        Deque<int[]> deque = new ArrayDeque<>();
        deque.add(new int[] {0, 0});
        while (!deque.isEmpty()) {
            int[] cell = deque.removeFirst();
            int r = cell[0], c = cell[1];
            if (r == rows - 1 && c == cols - 1) break;
            for (int[] side : SIDES) {
                int nr = r + side[0], nc = c + side[1];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                int cost = best[r][c] + grid[nr][nc];
                if (cost >= best[nr][nc]) continue;
                best[nr][nc] = cost;
                if (grid[nr][nc] == 0) deque.addFirst(new int[] {nr, nc});
                else deque.addLast(new int[] {nr, nc});
            }
        }
        return best[rows - 1][cols - 1];
    }
}
