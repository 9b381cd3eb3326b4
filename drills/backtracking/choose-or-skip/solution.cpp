class Solution {
public:
    vector<vector<int>> ascendingSelections(int n, int k) {
        vector<vector<int>> all;
        vector<int> chosen;
        function<void(int)> decide = [&](int next) {
            int missing = k - (int)chosen.size();
            if (missing == 0) {
                all.push_back(chosen);
            } else if (n - next + 1 >= missing) {
                chosen.push_back(next);
                decide(next + 1);
                chosen.pop_back();
                decide(next + 1);
            }
        };
        decide(1);
        return all;
    }
};
