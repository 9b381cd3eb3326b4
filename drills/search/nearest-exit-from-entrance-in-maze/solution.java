class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int nearestExit(char[][] maze, int[] entrance) {
        int rows = maze.length, cols = maze[0].length;
        maze[entrance[0]][entrance[1]] = '+';
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {entrance[0], entrance[1], 0});
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || maze[r][c] != '.') continue;
                if (r == 0 || r == rows - 1 || c == 0 || c == cols - 1) return at[2] + 1;
                maze[r][c] = '+';
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        return -1;
    }
}
