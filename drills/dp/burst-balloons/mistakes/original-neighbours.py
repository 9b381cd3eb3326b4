# says = """You pay each balloon by the neighbours that it had at the start. They change as \
#   others burst."""
# block = "interval-dp"
# args = '[5, 2]'

class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        n = len(row)
        best = [[0] * n for _ in range(n)]
        for gap in range(2, n):
            for left in range(n - gap):
                right = left + gap
                best[left][right] = max(
                    best[left][last] + row[last - 1] * row[last] * row[last + 1] + best[last][right]
                    for last in range(left + 1, right)
                )
        return best[0][n - 1]
