class Solution {
    public List<Integer> diceNeighbours(int[][] board, int square) {
        int last = Math.min(square + 6, board.length * board.length);
        List<Integer> ends = new ArrayList<>();
        for (int landed = square + 1; landed <= last; landed++) {
            int jump = jumpFrom(board, landed);
            ends.add(jump == -1 ? landed : jump);
        }
        return ends;
    }

    private int jumpFrom(int[][] board, int landed) {
        int n = board.length, level = (landed - 1) / n, along = (landed - 1) % n;
        return board[n - 1 - level][level % 2 == 0 ? along : n - 1 - along];
    }
}
