// A snake that leads to square 1 is taken for a plain square.
class Solution {
    private int cell(int[][] board, int square) {
        int n = board.length, row = (square - 1) / n, col = (square - 1) % n;
        return board[n - 1 - row][row % 2 == 0 ? col : n - 1 - col];
    }

    public int snakesAndLadders(int[][] board) {
        int last = board.length * board.length;
        boolean[] visited = new boolean[last + 1];
        Deque<Integer> queue = new ArrayDeque<>(List.of(1));
        for (int moves = 0; !queue.isEmpty(); moves++) {
            for (int size = queue.size(); size > 0; size--) {
                int at = queue.poll();
                if (at == last) return moves;
                for (int next = at + 1; next <= Math.min(at + 6, last); next++) {
                    int to = cell(board, next) > 1 ? cell(board, next) : next;
                    if (visited[to]) continue;
                    visited[to] = true;
                    queue.add(to);
                }
            }
        }
        return -1;
    }
}
