class Solution:
    def longestPalindrome(self, s: str) -> str:
        if s == s[::-1]:
            return s
        n = len(s)
        table = [[False] * n for _ in range(n)]
        start, end = 0, 0
        for i in range(n - 1, -1, -1):
            for j in range(i, n):
                if s[i] == s[j] and (j - i < 3 or table[i + 1][j - 1]):
                    table[i][j] = True
                    if j - i > end - start:
                        start, end = i, j
        return s[start : end + 1]
