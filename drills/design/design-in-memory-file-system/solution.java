class FileSystem {
    private static class Entry {
        final Map<String, Entry> children = new TreeMap<>();
        // A file is never empty, so this also tells it from a directory.
        final StringBuilder text = new StringBuilder();
    }

    private final Entry root = new Entry();

    public List<String> ls(String path) {
        Entry entry = find(path);
        if (entry.text.length() > 0) return List.of(path.substring(path.lastIndexOf('/') + 1));
        return new ArrayList<>(entry.children.keySet());
    }

    public void mkdir(String path) {
        find(path);
    }

    public void addContentToFile(String filePath, String content) {
        find(filePath).text.append(content);
    }

    public String readContentFromFile(String filePath) {
        return find(filePath).text.toString();
    }

    // It makes whatever is missing.
    private Entry find(String path) {
        Entry entry = root;
        for (String name : path.split("/")) {
            if (!name.isEmpty()) entry = entry.children.computeIfAbsent(name, key -> new Entry());
        }
        return entry;
    }
}
