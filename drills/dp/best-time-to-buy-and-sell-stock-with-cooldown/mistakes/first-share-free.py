# says = "You start out holding a share that you never paid for."
# block = "state-machine-dp"
# args = '[5, 4]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = 0, 0, 0
        for price in prices:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(sold, free)
