class Solution {
    public void reverseRanges(int[] nums, int[][] ranges) {
        for (int[] range : ranges) {
            for (int left = range[0], right = range[1]; left < right; left++, right--) {
                int held = nums[left];
                nums[left] = nums[right];
                nums[right] = held;
            }
        }
    }
}
