class Solution {
    public void nextPermutation(int[] nums) {
        int pivot = nums.length - 2;
        while (pivot >= 0 && nums[pivot] >= nums[pivot + 1]) pivot--;
        if (pivot >= 0) {
            int greater = nums.length - 1;
            while (nums[greater] <= nums[pivot]) greater--;
            int held = nums[pivot];
            nums[pivot] = nums[greater];
            nums[greater] = held;
        }
        reverse(nums, pivot + 1, nums.length - 1);
    }

    private void reverse(int[] nums, int left, int right) {
        for (; left < right; left++, right--) {
            int held = nums[left];
            nums[left] = nums[right];
            nums[right] = held;
        }
    }
}
