class Solution {
public:
    vector<int> cheapestTotals(vector<int>& cost) {
        vector<int> best = cost;
        for (size_t i = 1; i < cost.size(); i++) {
            best[i] += i == 1 ? best[0] : min(best[i - 1], best[i - 2]);
        }
        return best;
    }
};
