class Solution {
    public int[] orOfOthers(int[] nums) {
        int[] others = new int[nums.length];
        for (int i = 0, before = 0; i < nums.length; i++) {
            others[i] = before;
            before |= nums[i];
        }
        for (int i = nums.length - 1, after = 0; i >= 0; i--) {
            others[i] |= after;
            after |= nums[i];
        }
        return others;
    }
}
