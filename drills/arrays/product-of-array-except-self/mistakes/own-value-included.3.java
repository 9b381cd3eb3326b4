class Solution {
    public int[] productExceptSelf(int[] nums) {
        int n = nums.length;
        int[] products = new int[n];
        for (int i = 0, before = 1; i < n; i++) {
            before *= nums[i];
            products[i] = before;
        }
        for (int i = n - 1, after = 1; i >= 0; i--) {
            after *= nums[i];
            products[i] *= after;
        }
        return products;
    }
}
