class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] stepsToNearest(int[][] grid, int[][] sources) {
        int rows = grid.length, cols = grid[0].length;
        int[][] steps = new int[rows][cols];
        for (int[] row : steps) Arrays.fill(row, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int[] source : sources) {
            steps[source[0]][source[1]] = 0;
            queue.add(source);
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int r = cell[0], c = cell[1];
            for (int[] side : SIDES) {
                int nr = r + side[0], nc = c + side[1];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == 0 && steps[nr][nc] < 0) {
                    steps[nr][nc] = steps[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
        return steps;
    }
}
