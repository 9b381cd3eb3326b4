class Solution:
    def longestPalindrome(self, s: str) -> str:
        n = len(s)
        palindrome = [[False] * n for _ in range(n)]
        start, longest = 0, 1
        for length in range(1, n + 1):
            for left in range(n - length + 1):
                right = left + length - 1
                if s[left] == s[right] and (length <= 2 or palindrome[left + 1][right - 1]):
                    palindrome[left][right] = True
                    start, longest = left, length
        return s[start : start + longest]
