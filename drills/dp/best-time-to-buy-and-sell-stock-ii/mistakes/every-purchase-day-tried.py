# says = """For each sale you try every earlier day of purchase. Nearly all of that work \
#   repeats the day before's."""
# block = "state-machine-dp"

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = [0] * len(prices)
        for sale in range(1, len(prices)):
            best[sale] = best[sale - 1]
            for day in range(sale):
                best[sale] = max(best[sale], best[day] + prices[sale] - prices[day])
        return best[-1]
