class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        ending = best = 0
        for day in range(1, len(prices)):
            ending = max(0, ending + prices[day] - prices[day - 1])
            best = max(best, ending)
        return best
