# says = "You make more than two trades."
# block = "state-machine-dp"
# args = '[0,3,0,3,0,3]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        first_buy = second_buy = -prices[0]
        first_sell = second_sell = 0
        for price in prices:
            first_buy = max(first_buy, -price)
            first_sell = max(first_sell, first_buy + price)
            second_buy = max(second_buy, second_sell - price)
            second_sell = max(second_sell, second_buy + price)
        return second_sell
