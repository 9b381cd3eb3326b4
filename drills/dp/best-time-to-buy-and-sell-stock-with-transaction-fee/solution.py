class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        holding, free = -prices[0], 0
        for price in prices:
            holding = max(holding, free - price)
            free = max(free, holding + price - fee)
        return free
