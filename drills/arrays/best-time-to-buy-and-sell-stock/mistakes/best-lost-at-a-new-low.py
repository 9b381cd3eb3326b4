class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest, best = prices[0], 0
        for price in prices:
            if price < lowest:
                lowest, best = price, 0
            best = max(best, price - lowest)
        return best
