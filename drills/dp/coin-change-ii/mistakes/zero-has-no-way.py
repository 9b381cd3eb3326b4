# says = "An amount of 0 can be paid in one way: with no coins."
# block = "coin-change-ii"
# args = '0, [3]'

class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount] if amount else 0
