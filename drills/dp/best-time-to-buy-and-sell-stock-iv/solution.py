class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        holding, free = [-prices[0]] * (k + 1), [0] * (k + 1)
        for price in prices:
            for trades in range(1, k + 1):
                holding[trades] = max(holding[trades], free[trades - 1] - price)
                free[trades] = max(free[trades], holding[trades] + price)
        return free[k]
