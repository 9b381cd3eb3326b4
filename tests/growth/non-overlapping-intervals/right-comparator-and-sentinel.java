class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Comparator<int[]> byEnd = Comparator.comparing(interval -> interval[1]);
        Arrays.sort(intervals, byEnd.thenComparingInt(interval -> interval[0]));
        int end = -50_001;
        int removed = 0;
        for (int[] interval : intervals) {
            if (interval[0] >= end) {
                end = interval[1];
            } else {
                removed++;
            }
        }
        return removed;
    }
}
