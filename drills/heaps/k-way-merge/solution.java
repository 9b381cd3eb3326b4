class Solution {
    private record Entry(int value, int[] row, int index) {}

    public List<Integer> smallestMerged(int[][] rows, int m) {
        PriorityQueue<Entry> heap = new PriorityQueue<>(Comparator.comparingInt(Entry::value));
        for (int[] row : rows) {
            if (row.length > 0) heap.add(new Entry(row[0], row, 0));
        }
        List<Integer> merged = new ArrayList<>();
        while (!heap.isEmpty() && merged.size() < m) {
            Entry least = heap.poll();
            merged.add(least.value);
            int next = least.index + 1;
            if (next < least.row.length) heap.add(new Entry(least.row[next], least.row, next));
        }
        return merged;
    }
}
