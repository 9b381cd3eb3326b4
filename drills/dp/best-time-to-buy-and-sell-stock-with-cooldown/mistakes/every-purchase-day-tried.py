# says = """For each day you look back over all the earlier days. A few running values can \
#   stand for all of them."""
# block = "state-machine-dp"

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = [0] * (len(prices) + 2)
        for sell, price in enumerate(prices):
            best[sell + 2] = best[sell + 1]
            for buy in range(sell):
                best[sell + 2] = max(best[sell + 2], best[buy] + price - prices[buy])
        return best[-1]
