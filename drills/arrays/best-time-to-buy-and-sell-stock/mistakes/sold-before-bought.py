class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest, best = min(prices), 0
        for price in prices:
            best = max(best, price - lowest)
        return best
