# says = "You take the k largest unbroken rises. A trade may also last through a fall."
# block = "state-machine-dp"
# args = '1, [1,5,4,8]'

class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        rises = [0]
        for before, price in zip(prices, prices[1:]):
            if price >= before:
                rises[-1] += price - before
            else:
                rises.append(0)
        return sum(sorted(rises)[-k:])
