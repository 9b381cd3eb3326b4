class LRUCache {
    private static class Entry {
        final int key, value;
        Entry prev = this, next = this;

        Entry(int key, int value) {
            this.key = key;
            this.value = value;
        }
    }

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    // In a ring: its next is the oldest, its prev the newest.
    private final Entry dummy = new Entry(0, 0);

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) return -1;
        unlink(entry);
        append(entry);
        return entry.value;
    }

    public void put(int key, int value) {
        Entry entry = new Entry(key, value);
        Entry old = entries.put(key, entry);
        if (old != null) unlink(old);
        append(entry);
        if (entries.size() > capacity) unlink(entries.remove(dummy.next.key));
    }

    private void unlink(Entry entry) {
        entry.prev.next = entry.next;
        entry.next.prev = entry.prev;
    }

    private void append(Entry entry) {
        entry.prev = dummy.prev;
        entry.next = dummy;
        dummy.prev.next = entry;
        dummy.prev = entry;
    }
}
