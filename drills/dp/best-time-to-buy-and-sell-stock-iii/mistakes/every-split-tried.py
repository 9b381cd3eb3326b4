# says = "For each day between the two trades, you scan all the prices again."
# block = "state-machine-dp"

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        def best_trade(days: list[int]) -> int:
            best, lowest = 0, days[0]
            for price in days:
                lowest = min(lowest, price)
                best = max(best, price - lowest)
            return best

        splits = range(len(prices))
        return max(best_trade(prices[: day + 1]) + best_trade(prices[day:]) for day in splits)
