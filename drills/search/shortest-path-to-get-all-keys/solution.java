class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record State(int row, int col, int held, int moves) {}

    public int shortestPathAllKeys(String[] grid) {
        int rows = grid.length, cols = grid[0].length();
        boolean[][][] seen = new boolean[rows][cols][64];
        Queue<State> queue = new ArrayDeque<>();
        int allKeys = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                char cell = grid[r].charAt(c);
                if (Character.isLowerCase(cell)) allKeys |= 1 << (cell - 'a');
                if (cell == '@') {
                    seen[r][c][0] = true;
                    queue.add(new State(r, c, 0, 0));
                }
            }
        }

        while (!queue.isEmpty()) {
            State state = queue.remove();
            if (state.held == allKeys) return state.moves;
            for (int[] step : STEPS) {
                int r = state.row + step[0], c = state.col + step[1], keys = state.held;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                char cell = grid[r].charAt(c);
                if (cell == '#') continue;
                if (Character.isUpperCase(cell) && (keys & (1 << (cell - 'A'))) == 0) continue;
                if (Character.isLowerCase(cell)) keys |= 1 << (cell - 'a');
                if (!seen[r][c][keys]) {
                    seen[r][c][keys] = true;
                    queue.add(new State(r, c, keys, state.moves + 1));
                }
            }
        }
        return -1;
    }
}
