class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(prices[day] - prices[day - 1], 0) for day in range(1, len(prices)))
