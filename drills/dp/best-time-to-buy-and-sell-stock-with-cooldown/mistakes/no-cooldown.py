# says = "You let yourself buy on the day after a sale."
# block = "state-machine-dp"
# args = '[1, 4, 2, 6]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            holding, sold, free = max(holding, max(free, sold) - price), holding + price, max(free, sold)
        return max(sold, free)
