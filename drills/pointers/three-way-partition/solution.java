class Solution {
    public int[] partitionAround(int[] nums, int pivot) {
        int low = 0, read = 0, high = nums.length - 1;
        while (read <= high) {
            if (nums[read] < pivot) swap(nums, low++, read++);
            else if (nums[read] > pivot) swap(nums, read, high--);
            else read++;
        }
        return new int[] {low, read - low};
    }

    private void swap(int[] nums, int i, int j) {
        int saved = nums[i];
        nums[i] = nums[j];
        nums[j] = saved;
    }
}
