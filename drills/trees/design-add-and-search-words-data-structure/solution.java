class WordDictionary {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean isWord;
    }

    private final TrieNode root = new TrieNode();

    public void addWord(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            int i = letter - 'a';
            if (node.children[i] == null) node.children[i] = new TrieNode();
            node = node.children[i];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private boolean matches(TrieNode node, String word, int i) {
        if (node == null) return false;
        if (i == word.length()) return node.isWord;
        char letter = word.charAt(i);
        if (letter != '.') return matches(node.children[letter - 'a'], word, i + 1);
        for (TrieNode child : node.children) {
            if (matches(child, word, i + 1)) return true;
        }
        return false;
    }
}
