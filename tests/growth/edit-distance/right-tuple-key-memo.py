import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        memo = {}

        def edits(i, j):
            if i == 0 or j == 0:
                return i + j
            if (i, j) not in memo:
                if word1[i - 1] == word2[j - 1]:
                    memo[i, j] = edits(i - 1, j - 1)
                else:
                    memo[i, j] = 1 + min(edits(i - 1, j), edits(i, j - 1), edits(i - 1, j - 1))
            return memo[i, j]

        return edits(len(word1), len(word2))
