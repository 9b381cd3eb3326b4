class Solution {
    public boolean exist(char[][] board, String word) {
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[0].length; col++) {
                if (spells(board, row, col, word, 0)) return true;
            }
        }
        return false;
    }

    private boolean spells(char[][] board, int row, int col, String word, int i) {
        if (row < 0 || row >= board.length || col < 0 || col >= board[0].length) return false;
        if (board[row][col] != word.charAt(i)) return false;
        if (i + 1 == word.length()) return true;
        board[row][col] = '#';
        boolean found = spells(board, row - 1, col, word, i + 1)
                || spells(board, row + 1, col, word, i + 1)
                || spells(board, row, col - 1, word, i + 1)
                || spells(board, row, col + 1, word, i + 1);
        board[row][col] = word.charAt(i);
        return found;
    }
}
