# says = "You find the best single trade. You may make as many as you like."
# block = "state-machine-dp"
# args = '[1,3,1,3]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, free = -prices[0], 0
        for price in prices:
            holding = max(holding, -price)
            free = max(free, holding + price)
        return free
