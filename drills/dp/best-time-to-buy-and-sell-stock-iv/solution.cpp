class Solution {
public:
    int maxProfit(int k, vector<int>& prices) {
        vector<int> holding(k + 1, -prices[0]), free(k + 1);
        for (int price : prices) {
            for (int trades = 1; trades <= k; trades++) {
                holding[trades] = max(holding[trades], free[trades - 1] - price);
                free[trades] = max(free[trades], holding[trades] + price);
            }
        }
        return free[k];
    }
};
