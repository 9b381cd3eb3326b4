class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        TreeMap<Integer, Integer> window = new TreeMap<>();
        int[] largest = new int[nums.length - k + 1];
        for (int i = 0; i < nums.length; i++) {
            window.merge(nums[i], 1, Integer::sum);
            int start = i - k + 1;
            if (start >= 0) {
                largest[start] = window.lastKey();
                window.merge(nums[start], -1, Integer::sum);
                window.remove(nums[start], 0);
            }
        }
        return largest;
    }
}
