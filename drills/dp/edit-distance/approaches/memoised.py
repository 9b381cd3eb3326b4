from functools import cache


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        @cache
        def distance(i: int, j: int) -> int:
            if i == 0 or j == 0:
                return i + j
            if word1[i - 1] == word2[j - 1]:
                return distance(i - 1, j - 1)
            return 1 + min(distance(i - 1, j - 1), distance(i - 1, j), distance(i, j - 1))

        return distance(len(word1), len(word2))
