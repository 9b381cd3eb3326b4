class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> all;
        vector<int> placed;
        vector<bool> used(nums.size());
        function<void()> extend = [&] {
            if (placed.size() == nums.size()) {
                all.push_back(placed);
                return;
            }
            for (size_t i = 0; i < nums.size(); i++) {
                if (used[i]) continue;
                used[i] = true;
                placed.push_back(nums[i]);
                extend();
                placed.pop_back();
                used[i] = false;
            }
        };
        extend();
        return all;
    }
};
