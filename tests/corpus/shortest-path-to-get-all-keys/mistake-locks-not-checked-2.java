class Solution {
    record State(int row, int col, int keys, int steps) {}

    public int shortestPathAllKeys(String[] grid) {
        int all = 0;
        Queue<State> queue = new LinkedList<>();
        for (int i = 0; i < grid.length; i++) {
            for (char ch : grid[i].toCharArray()) {
                if (ch == '@') queue.offer(new State(i, grid[i].indexOf('@'), 0, 0));
                if (Character.isLowerCase(ch)) all |= 1 << (ch - 'a');
            }
        }
        Set<String> visited = new HashSet<>();
        int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        while (!queue.isEmpty()) {
            var cur = queue.poll();
            if (cur.keys() == all) return cur.steps();
            for (int[] dir : dirs) {
                int r = cur.row() + dir[0], c = cur.col() + dir[1], keys = cur.keys();
                if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length()) continue;
                char ch = grid[r].charAt(c);
                if (ch == '#') continue;
                if (Character.isUpperCase(ch) && (keys | (1 << (ch - 'A'))) == 0) continue;
                if (Character.isLowerCase(ch)) keys |= 1 << (ch - 'a');
                if (visited.add(r + "," + c + "," + keys)) {
                    queue.offer(new State(r, c, keys, cur.steps() + 1));
                }
            }
        }
        return -1;
    }
}
