# says = "You miss a plan that sells on the very last day."
# block = "state-machine-dp"
# args = '[1, 3]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return free
