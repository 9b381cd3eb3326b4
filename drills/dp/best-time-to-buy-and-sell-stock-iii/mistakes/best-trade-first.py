# says = "You fix the best single trade, and then add another. The best two need not include it."
# block = "state-machine-dp"
# args = '[1,7,2,9]'

class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        def best_trade(days: list[int]) -> tuple[int, int, int]:
            best, lowest = (0, 0, 0), 0
            for day, price in enumerate(days):
                if price < days[lowest]:
                    lowest = day
                if price - days[lowest] > best[0]:
                    best = (price - days[lowest], lowest, day)
            return best

        profit, buy, sell = best_trade(prices)
        return profit + max(best_trade(prices[:buy])[0], best_trade(prices[sell + 1 :])[0])
