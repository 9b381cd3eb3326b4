class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        if amount == 0:
            return 0
        rests = [self.coinChange(coins, amount - coin) for coin in coins if coin <= amount]
        return min((rest + 1 for rest in rests if rest != -1), default=-1)
