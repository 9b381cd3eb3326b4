class Solution {
    public long countAssignments(int[][] allowed) {
        return count(allowed, 0, new HashMap<>());
    }

    private long count(int[][] allowed, int taken, Map<Integer, Long> memo) {
        int worker = Integer.bitCount(taken);
        if (worker == allowed.length) {
            return 1;
        }
        if (memo.containsKey(taken)) {
            return memo.get(taken);
        }
        long ways = 0;
        for (int job = 0; job < allowed.length; job++) {
            if (allowed[worker][job] == 1 && (taken & (1 << job)) == 0) {
                ways += count(allowed, taken | (1 << job), memo);
            }
        }
        memo.put(taken, ways);
        return ways;
    }
}
