# says = "You add up the profits of several trades. Only one is allowed."
# block = "best-time-to-buy-and-sell-stock"
# args = '[1, 2, 1, 2]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest, best = prices[0], 0
        for price in prices:
            best += max(0, price - lowest)
            lowest = price
        return best
