class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Visit(int row, int col, int moves) {}

    public int minMoves(String[] matrix) {
        int rows = matrix.length, cols = matrix[0].length();
        Map<Character, List<int[]>> portals = new HashMap<>();
        int[][] best = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            Arrays.fill(best[r], Integer.MAX_VALUE);
            for (int c = 0; c < cols; c++) {
                char cell = matrix[r].charAt(c);
                if (Character.isUpperCase(cell)) {
                    portals.computeIfAbsent(cell, letter -> new ArrayList<>()).add(new int[] {r, c});
                }
            }
        }

        best[0][0] = 0;
        Deque<Visit> deque = new ArrayDeque<>(List.of(new Visit(0, 0, 0)));
        while (!deque.isEmpty()) {
            Visit at = deque.removeFirst();
            if (at.moves > best[at.row][at.col]) continue;
            if (at.row == rows - 1 && at.col == cols - 1) return at.moves;
            char cell = matrix[at.row].charAt(at.col);
            for (int[] exit : portals.getOrDefault(cell, List.of())) {
                if (at.moves >= best[exit[0]][exit[1]]) continue;
                best[exit[0]][exit[1]] = at.moves;
                deque.addFirst(new Visit(exit[0], exit[1], at.moves));
            }
            portals.remove(cell);
            for (int[] step : STEPS) {
                int r = at.row + step[0], c = at.col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (matrix[r].charAt(c) == '#' || at.moves + 1 >= best[r][c]) continue;
                best[r][c] = at.moves + 1;
                deque.addLast(new Visit(r, c, at.moves + 1));
            }
        }
        return -1;
    }
}
