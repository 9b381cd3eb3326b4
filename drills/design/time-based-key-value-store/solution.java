class TimeMap {
    private record Change(int time, String value) {}

    private final Map<String, List<Change>> histories = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        histories.computeIfAbsent(key, k -> new ArrayList<>()).add(new Change(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Change> history = histories.getOrDefault(key, List.of());
        int low = 0, high = history.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (history.get(middle).time <= timestamp) low = middle + 1;
            else high = middle;
        }
        return low == 0 ? "" : history.get(low - 1).value;
    }
}
