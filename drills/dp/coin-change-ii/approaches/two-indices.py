class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [[1] + [0] * amount for _ in range(len(coins) + 1)]
        for i, coin in enumerate(coins, 1):
            for total in range(1, amount + 1):
                ways[i][total] = ways[i - 1][total]
                if coin <= total:
                    ways[i][total] += ways[i][total - coin]
        return ways[-1][amount]
