class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record State(int r, int c, int crossed, int steps) {}

    public int fewestStepsThroughWall(int[][] grid, int[] start, int[] goal) {
        int rows = grid.length, cols = grid[0].length;
        boolean[][][] seen = new boolean[rows][cols][2];
        seen[start[0]][start[1]][0] = true;
        Queue<State> queue = new ArrayDeque<>();
        queue.add(new State(start[0], start[1], 0, 0));
        while (!queue.isEmpty()) {
            State at = queue.remove();
            if (at.r == goal[0] && at.c == goal[1]) return at.steps;
            for (int[] side : SIDES) {
                int nr = at.r + side[0], nc = at.c + side[1];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                int walls = at.crossed + grid[nr][nc];
                if (walls <= 1 && !seen[nr][nc][walls]) {
                    seen[nr][nc][walls] = true;
                    queue.add(new State(nr, nc, walls, at.steps + 1));
                }
            }
        }
        return -1;
    }
}
