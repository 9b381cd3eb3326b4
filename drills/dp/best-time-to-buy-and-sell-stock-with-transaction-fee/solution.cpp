class Solution {
public:
    int maxProfit(vector<int>& prices, int fee) {
        int holding = -prices[0], free = 0;
        for (int price : prices) {
            holding = max(holding, free - price);
            free = max(free, holding + price - fee);
        }
        return free;
    }
};
