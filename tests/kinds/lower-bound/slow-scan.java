class Solution {
    public int lowerBound(int[] nums, int target) {
        int at = 0;
        while (at < nums.length && nums[at] < target) at++;
        return at;
    }
}
