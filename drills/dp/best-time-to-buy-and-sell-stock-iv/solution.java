class Solution {
    public int maxProfit(int k, int[] prices) {
        int[] holding = new int[k + 1], free = new int[k + 1];
        Arrays.fill(holding, -prices[0]);
        for (int price : prices) {
            for (int trades = 1; trades <= k; trades++) {
                holding[trades] = Math.max(holding[trades], free[trades - 1] - price);
                free[trades] = Math.max(free[trades], holding[trades] + price);
            }
        }
        return free[k];
    }
}
