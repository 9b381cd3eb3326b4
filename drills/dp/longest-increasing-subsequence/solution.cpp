class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        // tails[k] is the smallest value that ends an increasing subsequence of length k + 1.
        vector<int> tails;
        for (int num : nums) {
            auto at = lower_bound(tails.begin(), tails.end(), num);
            if (at == tails.end()) {
                tails.push_back(num);
            } else {
                *at = num;
            }
        }
        return tails.size();
    }
};
