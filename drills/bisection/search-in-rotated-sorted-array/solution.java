class Solution {
    public int search(int[] nums, int target) {
        int low = 0, high = nums.length - 1;
        while (low < high) {
            int mid = low + (high - low) / 2;
            // Values below the first belong to the second stretch.
            boolean sameStretch = (nums[mid] < nums[0]) == (target < nums[0]);
            boolean before = sameStretch ? nums[mid] < target : target < nums[0];
            if (before) {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        return nums[low] == target ? low : -1;
    }
}
