class Solution {
    public int coveredLength(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        int total = 0, start = 0, end = 0;
        for (int[] interval : intervals) {
            if (interval[0] > end) {
                total += end - start;
                start = interval[0];
            }
            end = Math.max(end, interval[1]);
        }
        return total + end - start;
    }
}
