class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [[1] + [0] * len(t) for _ in range(len(s) + 1)]
        for i in range(1, len(s) + 1):
            for j in range(1, len(t) + 1):
                ways[i][j] = ways[i - 1][j]
                if s[i - 1] == t[j - 1]:
                    ways[i][j] += ways[i - 1][j - 1]
        return ways[-1][-1]
