class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> all;
        vector<int> chosen;
        function<void(size_t)> extend = [&](size_t start) {
            all.push_back(chosen);
            for (size_t i = start; i < nums.size(); i++) {
                if (i > start && nums[i] == nums[i - 1]) continue;
                chosen.push_back(nums[i]);
                extend(i + 1);
                chosen.pop_back();
            }
        };
        extend(0);
        return all;
    }
};
