# says = "You treat each rise as a trade of its own. One longer trade can save a fee."
# block = "state-machine-dp"
# args = '[1,5,4,9], 2'

class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        rises = [0]
        for before, price in zip(prices, prices[1:]):
            if price >= before:
                rises[-1] += price - before
            else:
                rises.append(0)
        return sum(max(rise - fee, 0) for rise in rises)
