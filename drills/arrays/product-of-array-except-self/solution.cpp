class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = nums.size();
        vector<int> products(n);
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
};
