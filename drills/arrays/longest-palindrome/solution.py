from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = 0
        for count in Counter(s).values():
            length += count - count % 2
        return length + 1 if length < len(s) else length
