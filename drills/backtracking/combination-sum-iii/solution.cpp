class Solution {
public:
    vector<vector<int>> combinationSum3(int k, int n) {
        vector<vector<int>> sets;
        vector<int> chosen;
        extend(1, k, n, chosen, sets);
        return sets;
    }

private:
    void extend(int start, int k, int left, vector<int>& chosen, vector<vector<int>>& sets) {
        if ((int)chosen.size() == k) {
            if (left == 0) sets.push_back(chosen);
            return;
        }
        for (int number = start; number <= min(9, left); number++) {
            chosen.push_back(number);
            extend(number + 1, k, left - number, chosen, sets);
            chosen.pop_back();
        }
    }
};
