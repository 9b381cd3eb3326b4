class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * (n + 1)
        for _ in range(m):
            for c in range(1, n + 1):
                paths[c] += paths[c - 1]
        return paths[-1]
