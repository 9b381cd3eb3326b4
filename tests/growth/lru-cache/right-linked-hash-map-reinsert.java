class LRUCache {
    private final int capacity;
    private final Map<Integer, Integer> entries = new LinkedHashMap<>();

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Integer value = entries.remove(key);
        if (value == null) {
            return -1;
        }
        entries.put(key, value);
        return value;
    }

    public void put(int key, int value) {
        entries.remove(key);
        entries.put(key, value);
        if (entries.size() > capacity) {
            entries.remove(entries.keySet().iterator().next());
        }
    }
}
