class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest, best = prices[0], 0
        for price in prices:
            best += max(0, price - lowest)
            lowest = price
        return best
