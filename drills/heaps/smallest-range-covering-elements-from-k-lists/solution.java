class Solution {
    private record Entry(int value, int row, int index) {}

    public int[] smallestRange(List<List<Integer>> nums) {
        PriorityQueue<Entry> heap = new PriorityQueue<>(Comparator.comparingInt(Entry::value));
        int high = Integer.MIN_VALUE;
        for (int row = 0; row < nums.size(); row++) {
            heap.add(new Entry(nums.get(row).get(0), row, 0));
            high = Math.max(high, nums.get(row).get(0));
        }
        int[] best = {heap.peek().value, high};
        while (true) {
            Entry low = heap.poll();
            if (high - low.value < best[1] - best[0]) best = new int[] {low.value, high};
            List<Integer> values = nums.get(low.row);
            if (low.index + 1 == values.size()) return best;
            int value = values.get(low.index + 1);
            heap.add(new Entry(value, low.row, low.index + 1));
            high = Math.max(high, value);
        }
    }
}
