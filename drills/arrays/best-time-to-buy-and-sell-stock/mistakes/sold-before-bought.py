# says = "You use the lowest price of all, even when it comes after the day of the sale."
# block = "running-best"
# args = '[2, 1]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest, best = min(prices), 0
        for price in prices:
            best = max(best, price - lowest)
        return best
