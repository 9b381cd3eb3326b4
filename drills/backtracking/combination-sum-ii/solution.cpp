class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> all;
        vector<int> chosen;
        function<void(size_t, int)> extend = [&](size_t start, int left) {
            if (left == 0) {
                all.push_back(chosen);
                return;
            }
            for (size_t i = start; i < candidates.size() && candidates[i] <= left; i++) {
                if (i > start && candidates[i] == candidates[i - 1]) continue;
                chosen.push_back(candidates[i]);
                extend(i + 1, left - candidates[i]);
                chosen.pop_back();
            }
        };
        extend(0, target);
        return all;
    }
};
