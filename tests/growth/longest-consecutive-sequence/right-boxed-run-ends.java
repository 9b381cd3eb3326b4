class Solution {
    public int longestConsecutive(int[] nums) {
        Map<Integer, Integer> runLength = new HashMap<>();
        int best = 0;
        for (int num : nums) {
            if (runLength.containsKey(num)) {
                continue;
            }
            int below = runLength.getOrDefault(num - 1, 0);
            int above = runLength.getOrDefault(num + 1, 0);
            int total = below + above + 1;
            runLength.put(num, total);
            runLength.put(num - below, total);
            runLength.put(num + above, total);
            best = Math.max(best, total);
        }
        return best;
    }
}
