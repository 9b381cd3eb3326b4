# says = """You take as many of the biggest coin as fit. Fewer of them can be better, or the only \
#   way."""
# block = "unbounded-knapsack"
# args = '[1, 3, 4], 6'

class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        count = 0
        for coin in sorted(coins, reverse=True):
            count += amount // coin
            amount %= coin
        return -1 if amount else count
