class Solution {
    public void sortColors(int[] nums) {
        int low = 0, read = 0, high = nums.length - 1;
        while (read <= high) {
            if (nums[read] == 0) swap(nums, low++, read++);
            else if (nums[read] == 2) swap(nums, read, high--);
            else read++;
        }
    }

    private void swap(int[] nums, int i, int j) {
        int saved = nums[i];
        nums[i] = nums[j];
        nums[j] = saved;
    }
}
