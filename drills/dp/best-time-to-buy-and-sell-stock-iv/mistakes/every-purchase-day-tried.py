# says = """For each sale you try every earlier day of purchase. Nearly all of that work \
#   repeats the day before's."""
# block = "state-machine-dp"

class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        best = [0] * len(prices)
        for _ in range(k):
            fewer, best = best, [0] * len(prices)
            for sale in range(1, len(prices)):
                bought = max(fewer[day] - prices[day] for day in range(sale))
                best[sale] = max(best[sale - 1], bought + prices[sale])
        return best[-1]
