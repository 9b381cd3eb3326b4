class Solution {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
    }

    public int countPrefixes(String[] words) {
        TrieNode root = new TrieNode();
        int count = 0;
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) {
                int i = letter - 'a';
                if (node.children[i] == null) {
                    node.children[i] = new TrieNode();
                    count++;
                }
                node = node.children[i];
            }
        }
        return count;
    }
}
