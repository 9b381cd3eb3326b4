class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<int>> all;
        vector<int> chosen;
        function<void(size_t, int)> decide = [&](size_t index, int left) {
            if (left == 0) {
                all.push_back(chosen);
            } else if (left > 0 && index < candidates.size()) {
                chosen.push_back(candidates[index]);
                decide(index, left - candidates[index]);
                chosen.pop_back();
                decide(index + 1, left);
            }
        };
        decide(0, target);
        return all;
    }
};
