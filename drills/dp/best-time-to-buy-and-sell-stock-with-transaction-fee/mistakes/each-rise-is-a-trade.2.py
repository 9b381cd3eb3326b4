class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        profit = 0
        for day in range(1, len(prices)):
            profit += max(prices[day] - prices[day - 1] - fee, 0)
        return profit
