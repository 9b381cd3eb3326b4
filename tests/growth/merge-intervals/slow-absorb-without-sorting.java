// O(n²): compares each interval with all those merged so far.
class Solution {
    public int[][] merge(int[][] intervals) {
        List<int[]> merged = new ArrayList<>();
        for (int[] interval : intervals) {
            int start = interval[0];
            int end = interval[1];
            List<int[]> kept = new ArrayList<>();
            for (int[] other : merged) {
                if (other[0] <= end && start <= other[1]) {
                    start = Math.min(start, other[0]);
                    end = Math.max(end, other[1]);
                } else {
                    kept.add(other);
                }
            }
            kept.add(new int[] {start, end});
            merged = kept;
        }
        return merged.toArray(new int[0][]);
    }
}
