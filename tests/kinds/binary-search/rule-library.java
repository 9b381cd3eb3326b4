class Solution {
    public int search(int[] nums, int target) {
        return Math.max(-1, Arrays.binarySearch(nums, target));
    }
}
