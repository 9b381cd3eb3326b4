class Solution {
    public boolean canPartitionKSubsets(int[] nums, int k) {
        int total = Arrays.stream(nums).sum();
        if (total % k != 0) return false;
        int target = total / k, full = (1 << nums.length) - 1;

        // How full the open group is, or -1 for a set of items that cannot be placed.
        int[] level = new int[full + 1];
        Arrays.fill(level, -1);
        level[0] = 0;
        for (int mask = 0; mask < full; mask++) {
            if (level[mask] < 0) continue;
            for (int i = 0; i < nums.length; i++) {
                if ((mask & (1 << i)) == 0 && level[mask] + nums[i] <= target) {
                    level[mask | (1 << i)] = (level[mask] + nums[i]) % target;
                }
            }
        }
        return level[full] == 0;
    }
}
