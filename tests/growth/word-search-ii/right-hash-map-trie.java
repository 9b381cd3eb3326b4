class Solution {
    private static class TrieNode {
        Map<Character, TrieNode> children = new HashMap<>();
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) {
                node = node.children.computeIfAbsent(letter, key -> new TrieNode());
            }
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                search(board, r, c, root, found);
            }
        }
        return found;
    }

    private void search(char[][] board, int r, int c, TrieNode parent, List<String> found) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) {
            return;
        }
        char letter = board[r][c];
        TrieNode node = parent.children.get(letter);
        if (node == null) {
            return;
        }
        if (node.word != null) {
            found.add(node.word);
            node.word = null;
        }
        board[r][c] = '#';
        search(board, r + 1, c, node, found);
        search(board, r - 1, c, node, found);
        search(board, r, c + 1, node, found);
        search(board, r, c - 1, node, found);
        board[r][c] = letter;
        if (node.children.isEmpty()) {
            parent.children.remove(letter);
        }
    }
}
