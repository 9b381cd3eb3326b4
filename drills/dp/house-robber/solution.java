class Solution {
    public int rob(int[] nums) {
        int take = 0, skip = 0;
        for (int money : nums) {
            int either = Math.max(take, skip);
            take = skip + money;
            skip = either;
        }
        return Math.max(take, skip);
    }
}
