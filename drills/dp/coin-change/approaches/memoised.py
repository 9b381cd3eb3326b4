from functools import cache


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1

        @cache
        def fewest(total: int) -> int:
            if total == 0:
                return 0
            best = impossible
            for coin in coins:
                if coin <= total:
                    best = min(best, fewest(total - coin) + 1)
            return best

        return -1 if fewest(amount) == impossible else fewest(amount)
