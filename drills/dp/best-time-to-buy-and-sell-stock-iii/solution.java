class Solution {
    public int maxProfit(int[] prices) {
        int firstBuy = -prices[0], secondBuy = -prices[0];
        int firstSell = 0, secondSell = 0;
        for (int price : prices) {
            firstBuy = Math.max(firstBuy, -price);
            firstSell = Math.max(firstSell, firstBuy + price);
            secondBuy = Math.max(secondBuy, firstSell - price);
            secondSell = Math.max(secondSell, secondBuy + price);
        }
        return secondSell;
    }
}
