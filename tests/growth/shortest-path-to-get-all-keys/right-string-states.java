class Solution {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int shortestPathAllKeys(String[] grid) {
        Queue<int[]> queue = new LinkedList<>();
        Set<String> seen = new HashSet<>();
        int all = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[r].length(); c++) {
                char cell = grid[r].charAt(c);
                if (cell == '@') {
                    queue.add(new int[] {r, c, 0, 0});
                    seen.add(r + " " + c + " 0");
                } else if (Character.isLowerCase(cell)) {
                    all |= 1 << (cell - 'a');
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            if (state[2] == all) {
                return state[3];
            }
            for (int[] move : MOVES) {
                int r = state[0] + move[0];
                int c = state[1] + move[1];
                if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length()) {
                    continue;
                }
                char cell = grid[r].charAt(c);
                int keys = state[2];
                boolean locked = Character.isUpperCase(cell) && (keys >> (cell - 'A') & 1) == 0;
                if (cell == '#' || locked) {
                    continue;
                }
                if (Character.isLowerCase(cell)) {
                    keys |= 1 << (cell - 'a');
                }
                if (seen.add(r + " " + c + " " + keys)) {
                    queue.add(new int[] {r, c, keys, state[3] + 1});
                }
            }
        }
        return -1;
    }
}
