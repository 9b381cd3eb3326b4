class Trie {
    private final Map<Character, Trie> children = new TreeMap<>();
    private boolean end;

    public void insert(String word) {
        add(word, 0);
    }

    public boolean search(String word) {
        Trie node = find(word, 0);
        return node != null && node.end;
    }

    public boolean startsWith(String prefix) {
        return find(prefix, 0) != null;
    }

    private void add(String word, int i) {
        if (i == word.length()) {
            end = true;
            return;
        }
        children.computeIfAbsent(word.charAt(i), key -> new Trie()).add(word, i + 1);
    }

    private Trie find(String word, int i) {
        if (i == word.length()) {
            return this;
        }
        Trie child = children.get(word.charAt(i));
        return child == null ? null : child.find(word, i + 1);
    }
}
