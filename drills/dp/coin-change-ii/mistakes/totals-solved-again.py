# says = """You count the combinations one by one, and meet the same remaining amount with the \
#   same coins again and again."""
# block = "unbounded-knapsack"

class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        def ways(i: int, left: int) -> int:
            if left == 0:
                return 1
            if left < 0 or i == len(coins):
                return 0
            return ways(i, left - coins[i]) + ways(i + 1, left)

        return ways(0, amount)
