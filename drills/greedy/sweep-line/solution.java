class Solution {
    public int[] openCounts(int[][] intervals) {
        List<int[]> events = new ArrayList<>();
        for (int[] interval : intervals) {
            events.add(new int[] {interval[0], 1});
            events.add(new int[] {interval[1], -1});
        }
        events.sort(Comparator.comparingInt(event -> event[0]));

        int[] counts = new int[events.size()];
        int active = 0, size = 0;
        for (int i = 0; i < events.size(); i++) {
            active += events.get(i)[1];
            if (i + 1 == events.size() || events.get(i + 1)[0] != events.get(i)[0]) {
                counts[size++] = active;
            }
        }
        return Arrays.copyOf(counts, size);
    }
}
