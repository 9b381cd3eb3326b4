class Solution {
    public int maxProduct(int[] nums) {
        int highest = 1, lowest = 1, best = nums[0];
        for (int num : nums) {
            int a = highest * num, b = lowest * num;
            highest = Math.max(num, Math.max(a, b));
            lowest = Math.min(num, Math.min(a, b));
            best = Math.max(best, highest);
        }
        return best;
    }
}
