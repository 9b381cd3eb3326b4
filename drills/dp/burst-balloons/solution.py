class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        n = len(row)
        best = [[0] * n for _ in range(n)]
        for gap in range(2, n):
            for left in range(n - gap):
                right = left + gap
                ends = row[left] * row[right]
                best[left][right] = max(
                    best[left][last] + ends * row[last] + best[last][right]
                    for last in range(left + 1, right)
                )
        return best[0][n - 1]
