class Solution {
    public int maxProfit(int[] prices) {
        int holding = -prices[0], free = 0;
        for (int price : prices) {
            holding = Math.max(holding, free - price);
            free = Math.max(free, holding + price);
        }
        return free;
    }
}
