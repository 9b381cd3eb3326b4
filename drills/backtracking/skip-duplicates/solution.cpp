class Solution {
public:
    vector<vector<int>> distinctSelections(vector<int>& nums, int k) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> all;
        vector<int> chosen;
        function<void(int)> extend = [&](int start) {
            int missing = k - (int)chosen.size();
            if (missing == 0) {
                all.push_back(chosen);
                return;
            }
            for (int i = start; i + missing <= (int)nums.size(); i++) {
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
