# says = "You miss the last trade when the price is still rising at the end."
# block = "best-time-to-buy-and-sell-stock-ii"
# args = '[3,1,4]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit, paid = 0, prices[0]
        for day in range(1, len(prices)):
            if prices[day] < prices[day - 1]:
                profit += prices[day - 1] - paid
                paid = prices[day]
        return profit
