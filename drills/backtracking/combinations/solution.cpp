class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        vector<vector<int>> choices;
        vector<int> chosen;
        extend(1, n, k, chosen, choices);
        return choices;
    }

private:
    void extend(int start, int n, int missing, vector<int>& chosen, vector<vector<int>>& choices) {
        if (missing == 0) {
            choices.push_back(chosen);
            return;
        }
        for (int number = start; number <= n - missing + 1; number++) {
            chosen.push_back(number);
            extend(number + 1, n, missing - 1, chosen, choices);
            chosen.pop_back();
        }
    }
};
