class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        Integer[] order = new Integer[queries.length];
        for (int i = 0; i < order.length; i++) order[i] = i;
        Arrays.sort(order, Comparator.comparingInt(i -> queries[i]));
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(it -> it[1] - it[0]));
        int[] sizes = new int[queries.length];
        int begun = 0;
        for (int i : order) {
            while (begun < intervals.length && intervals[begun][0] <= queries[i]) {
                heap.add(intervals[begun++]);
            }
            while (!heap.isEmpty() && heap.peek()[1] < queries[i]) heap.poll();
            sizes[i] = heap.isEmpty() ? -1 : heap.peek()[1] - heap.peek()[0] + 1;
        }
        return sizes;
    }
}
