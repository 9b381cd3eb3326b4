from functools import cache


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        @cache
        def best(day: int, holding: bool) -> int:
            if day >= len(prices):
                return 0
            if holding:
                return max(best(day + 1, True), prices[day] + best(day + 2, False))
            return max(best(day + 1, False), best(day + 1, True) - prices[day])

        return best(0, False)
