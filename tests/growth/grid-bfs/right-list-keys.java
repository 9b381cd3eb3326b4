class Solution {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int fewestSteps(int[][] grid, int[] start, int[] goal) {
        List<Integer> from = List.of(start[0], start[1]);
        List<Integer> to = List.of(goal[0], goal[1]);
        Map<List<Integer>, Integer> steps = new HashMap<>();
        Queue<List<Integer>> queue = new LinkedList<>();
        steps.put(from, 0);
        queue.add(from);
        while (!queue.isEmpty()) {
            List<Integer> cell = queue.remove();
            int taken = steps.get(cell);
            if (cell.equals(to)) {
                return taken;
            }
            for (int[] move : MOVES) {
                int r = cell.get(0) + move[0];
                int c = cell.get(1) + move[1];
                if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) {
                    continue;
                }
                List<Integer> next = List.of(r, c);
                if (grid[r][c] == 0 && steps.putIfAbsent(next, taken + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return -1;
    }
}
