class Solution {
    public int[] searchRange(int[] nums, int target) {
        int start = firstAtLeast(nums, target), end = firstAtLeast(nums, target + 1);
        if (start == end) return new int[] {-1, -1};
        return new int[] {start, end - 1};
    }

    private int firstAtLeast(int[] nums, int value) {
        int low = 0, high = nums.length;
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (nums[mid] < value) low = mid + 1;
            else high = mid;
        }
        return low;
    }
}
