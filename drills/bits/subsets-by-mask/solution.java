class Solution {
    public int[] subsetSums(int[] nums) {
        int[] sums = new int[1 << nums.length];
        for (int mask = 0; mask < sums.length; mask++) {
            for (int i = 0; i < nums.length; i++) {
                if ((mask & (1 << i)) != 0) sums[mask] += nums[i];
            }
        }
        return sums;
    }
}
