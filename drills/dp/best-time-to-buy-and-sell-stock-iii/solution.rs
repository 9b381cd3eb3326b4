impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut first_buy, mut second_buy) = (-prices[0], -prices[0]);
        let (mut first_sell, mut second_sell) = (0, 0);
        for price in prices {
            first_buy = first_buy.max(-price);
            first_sell = first_sell.max(first_buy + price);
            second_buy = second_buy.max(first_sell - price);
            second_sell = second_sell.max(second_buy + price);
        }
        second_sell
    }
}
