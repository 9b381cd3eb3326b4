# says = "You can sell a share that you never paid for."
# block = "state-machine-dp"
# args = '[5,1], 1'

class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        holding, free = 0, 0
        for price in prices:
            holding = max(holding, free - price)
            free = max(free, holding + price - fee)
        return free
