class Solution {
    public int snakesAndLadders(int[][] board) {
        int last = board.length * board.length;
        int[] rolls = new int[last + 1];
        Arrays.fill(rolls, -1);
        rolls[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(1));
        while (!queue.isEmpty()) {
            int square = queue.remove();
            for (int rolled = square + 1; rolled <= Math.min(square + 6, last); rolled++) {
                int next = destination(board, rolled);
                if (rolls[next] == -1) {
                    rolls[next] = rolls[square] + 1;
                    queue.add(next);
                }
            }
        }
        return rolls[last];
    }

    private static int destination(int[][] board, int square) {
        int n = board.length, height = (square - 1) / n, along = (square - 1) % n;
        int jump = board[n - 1 - height][height % 2 == 0 ? along : n - 1 - along];
        return jump == -1 ? square : jump;
    }
}
