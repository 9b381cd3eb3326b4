# says = """Your mark for "impossible" is treated as a number of coins. Is it added to, or \
#   returned as it is?"""
# block = "unbounded-knapsack"
# args = '[2], 1'

class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1
        fewest = [0] + [impossible] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return fewest[amount]
