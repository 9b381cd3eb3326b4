class Solution {
    vector<int> totals;
    mt19937 generator{random_device{}()};

public:
    Solution(vector<int>& w) { partial_sum(w.begin(), w.end(), back_inserter(totals)); }

    int pickIndex() {
        int ticket = uniform_int_distribution<int>(0, totals.back() - 1)(generator);
        return upper_bound(totals.begin(), totals.end(), ticket) - totals.begin();
    }
};
