class Solution {
    public int[] productExceptSelf(int[] nums) {
        int n = nums.length;
        int[] products = new int[n];
        for (int i = 0, before = 1; i < n; i++) {
            products[i] = before;
            before *= nums[i];
        }
        for (int i = n - 1, after = 1; i >= 0; i--) {
            products[i] *= after;
            after *= nums[i];
        }
        return products;
    }
}
