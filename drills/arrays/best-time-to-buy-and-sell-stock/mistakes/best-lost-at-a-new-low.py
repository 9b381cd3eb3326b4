# says = "A new lowest price makes you forget an earlier trade, which may still be the best."
# block = "running-best"
# args = '[3, 8, 1, 2]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest, best = prices[0], 0
        for price in prices:
            if price < lowest:
                lowest, best = price, 0
            best = max(best, price - lowest)
        return best
