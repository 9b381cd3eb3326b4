# says = "You can sell a share that you never paid for."
# block = "state-machine-dp"
# args = '1, [5,1]'

class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        holding, free = [0] * (k + 1), [0] * (k + 1)
        for price in prices:
            for trades in range(1, k + 1):
                holding[trades] = max(holding[trades], free[trades - 1] - price)
                free[trades] = max(free[trades], holding[trades] + price)
        return free[k]
