class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int swimInWater(int[][] grid) {
        int n = grid.length, time = 0;
        boolean[][] seen = new boolean[n][n];
        seen[0][0] = true;
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(at -> grid[at[0]][at[1]]));
        heap.add(new int[] {0, 0});
        while (!heap.isEmpty()) {
            int[] at = heap.poll();
            time = Math.max(time, grid[at[0]][at[1]]);
            if (at[0] == n - 1 && at[1] == n - 1) break;
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                seen[r][c] = true;
                heap.add(new int[] {r, c});
            }
        }
        return time;
    }
}
