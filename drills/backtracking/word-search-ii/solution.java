class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private static class Trie {
        final Map<Character, Trie> children = new HashMap<>();
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        Trie root = new Trie();
        for (String word : words) {
            Trie node = root;
            for (char letter : word.toCharArray()) {
                node = node.children.computeIfAbsent(letter, key -> new Trie());
            }
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[0].length; col++) explore(board, row, col, root, found);
        }
        return found;
    }

    private void explore(char[][] board, int row, int col, Trie parent, List<String> found) {
        if (row < 0 || row >= board.length || col < 0 || col >= board[0].length) return;
        char letter = board[row][col];
        Trie node = parent.children.get(letter);
        if (node == null) return;
        if (node.word != null) found.add(node.word);
        node.word = null;
        board[row][col] = '#';
        for (int[] step : STEPS) explore(board, row + step[0], col + step[1], node, found);
        board[row][col] = letter;
        if (node.children.isEmpty()) parent.children.remove(letter);
    }
}
