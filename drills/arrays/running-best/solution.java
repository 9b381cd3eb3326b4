class Solution {
    public int[] bestRunSums(int[] nums) {
        int[] sums = new int[nums.length];
        int ending = 0;
        for (int i = 0; i < nums.length; i++) {
            ending = Math.max(nums[i], ending + nums[i]);
            sums[i] = ending;
        }
        return sums;
    }
}
