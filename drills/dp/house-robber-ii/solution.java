class Solution {
    public int rob(int[] nums) {
        int n = nums.length;
        return n == 1 ? nums[0] : Math.max(robRow(nums, 1, n), robRow(nums, 0, n - 1));
    }

    private int robRow(int[] nums, int from, int to) {
        int take = 0, skip = 0;
        for (int i = from; i < to; i++) {
            int either = Math.max(take, skip);
            take = skip + nums[i];
            skip = either;
        }
        return Math.max(take, skip);
    }
}
