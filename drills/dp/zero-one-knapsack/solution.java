class Solution {
    public boolean hasSubsetSum(int[] nums, int target) {
        boolean[] reachable = new boolean[target + 1];
        reachable[0] = true;
        for (int num : nums) {
            for (int sum = target; sum >= num; sum--) {
                reachable[sum] |= reachable[sum - num];
            }
        }
        return reachable[target];
    }
}
