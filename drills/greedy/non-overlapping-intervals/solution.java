class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[1]));
        int removed = 0, keptEnd = Integer.MIN_VALUE;
        for (int[] interval : intervals) {
            if (interval[0] >= keptEnd) {
                keptEnd = interval[1];
            } else {
                removed++;
            }
        }
        return removed;
    }
}
