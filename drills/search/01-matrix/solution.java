class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] updateMatrix(int[][] mat) {
        int rows = mat.length, cols = mat[0].length;
        int[][] steps = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (mat[r][c] == 0) queue.add(new int[] {r, c});
                else steps[r][c] = -1;
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || steps[r][c] != -1) continue;
                steps[r][c] = steps[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return steps;
    }
}
