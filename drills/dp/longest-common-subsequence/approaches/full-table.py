class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        best = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i, x in enumerate(text1, 1):
            for j, y in enumerate(text2, 1):
                if x == y:
                    best[i][j] = best[i - 1][j - 1] + 1
                else:
                    best[i][j] = max(best[i - 1][j], best[i][j - 1])
        return best[-1][-1]
