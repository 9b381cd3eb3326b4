# says = """You always burst the smallest balloon. No fixed rule for the next balloon gives the \
#   best order."""
# block = "interval-dp"
# args = '[2, 4, 3]'

class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        coins = 0
        while len(row) > 2:
            i = min(range(1, len(row) - 1), key=lambda i: row[i])
            coins += row[i - 1] * row[i] * row[i + 1]
            del row[i]
        return coins
