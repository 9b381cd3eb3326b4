class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void accumulateDistances(int[][] grid, int[][] sources, int[][] total, int[][] reached) {
        int rows = grid.length, cols = grid[0].length;
        for (int[] source : sources) {
            int[][] steps = new int[rows][cols];
            for (int[] row : steps) Arrays.fill(row, -1);
            steps[source[0]][source[1]] = 0;
            Queue<int[]> queue = new ArrayDeque<>();
            queue.add(source);
            while (!queue.isEmpty()) {
                int[] cell = queue.remove();
                int r = cell[0], c = cell[1];
                total[r][c] += steps[r][c];
                reached[r][c]++;
                for (int[] side : SIDES) {
                    int nr = r + side[0], nc = c + side[1];
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                    if (grid[nr][nc] == 0 && steps[nr][nc] < 0) {
                        steps[nr][nc] = steps[r][c] + 1;
                        queue.add(new int[] {nr, nc});
                    }
                }
            }
        }
    }
}
