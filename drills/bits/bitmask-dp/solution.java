class Solution {
    public long countAssignments(int[][] allowed) {
        int n = allowed.length, full = (1 << n) - 1;
        long[] ways = new long[full + 1];
        ways[0] = 1;
        for (int mask = 0; mask < full; mask++) {
            int worker = Integer.bitCount(mask);
            for (int job = 0; job < n; job++) {
                if (allowed[worker][job] == 1 && (mask & (1 << job)) == 0) {
                    ways[mask | (1 << job)] += ways[mask];
                }
            }
        }
        return ways[full];
    }
}
