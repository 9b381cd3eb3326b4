# says = """You work out the same remaining amount again and again. Its answer does not change, \
#   even when it is -1."""
# block = "prefix-dp"

class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        if amount == 0:
            return 0
        rests = [self.coinChange(coins, amount - coin) for coin in coins if coin <= amount]
        return min((rest + 1 for rest in rests if rest != -1), default=-1)
