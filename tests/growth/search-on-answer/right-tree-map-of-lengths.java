class Solution {
    public int longestPiece(int[] ropes, int k) {
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        for (int rope : ropes) {
            counts.merge(rope, 1, Integer::sum);
        }
        int lo = 0;
        int hi = counts.lastKey();
        while (lo < hi) {
            int mid = lo + (hi - lo + 1) / 2;
            long pieces = 0;
            for (Map.Entry<Integer, Integer> entry : counts.tailMap(mid).entrySet()) {
                pieces += (long) (entry.getKey() / mid) * entry.getValue();
            }
            if (pieces >= k) {
                lo = mid;
            } else {
                hi = mid - 1;
            }
        }
        return lo;
    }
}
