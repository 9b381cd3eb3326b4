class Solution:
    def countSubstrings(self, s: str) -> int:
        n = len(s)
        palindrome = [[False] * n for _ in range(n)]
        count = 0
        for left in reversed(range(n)):
            for right in range(left, n):
                if s[left] == s[right] and (right - left < 2 or palindrome[left + 1][right - 1]):
                    palindrome[left][right] = True
                    count += 1
        return count
