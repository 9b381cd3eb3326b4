class Solution {
    public int[] sortedSquares(int[] nums) {
        int[] squares = new int[nums.length];
        int left = 0, right = nums.length - 1;
        for (int write = right; write >= 0; write--) {
            int value = Math.abs(nums[left]) > Math.abs(nums[right]) ? nums[left++] : nums[right--];
            squares[write] = value * value;
        }
        return squares;
    }
}
