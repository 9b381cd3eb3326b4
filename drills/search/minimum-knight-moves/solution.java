class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}
    };

    public int minKnightMoves(int x, int y) {
        x = Math.abs(x);
        y = Math.abs(y);
        boolean[][] seen = new boolean[x + 5][y + 5]; // Shifted by 2.
        seen[2][2] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            if (at[0] == x && at[1] == y) return at[2];
            for (int[] move : MOVES) {
                int a = at[0] + move[0], b = at[1] + move[1];
                if (a < -2 || a > x + 2 || b < -2 || b > y + 2 || seen[a + 2][b + 2]) continue;
                seen[a + 2][b + 2] = true;
                queue.add(new int[] {a, b, at[2] + 1});
            }
        }
        return -1;
    }
}
