class Solution {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int numIslands(char[][] grid) {
        Set<String> seen = new HashSet<>();
        int islands = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] == '1' && seen.add(r + "," + c)) {
                    islands++;
                    explore(grid, new int[] {r, c}, seen);
                }
            }
        }
        return islands;
    }

    private void explore(char[][] grid, int[] start, Set<String> seen) {
        Queue<int[]> queue = new LinkedList<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] move : MOVES) {
                int r = cell[0] + move[0];
                int c = cell[1] + move[1];
                boolean inside = r >= 0 && r < grid.length && c >= 0 && c < grid[0].length;
                if (inside && grid[r][c] == '1' && seen.add(r + "," + c)) {
                    queue.add(new int[] {r, c});
                }
            }
        }
    }
}
