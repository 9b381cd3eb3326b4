// O(n²): a running product from each start.
class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int n = nums.size();
        int best = nums[0];
        for (int start = 0; start < n; start++) {
            int product = 1;
            for (int end = start; end < n; end++) {
                product *= nums[end];
                best = max(best, product);
            }
        }
        return best;
    }
};
