# says = "You pair an upper-case letter with a lower-case one."
# block = "longest-palindrome"
# args = '"Aa"'

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = 0
        for count in Counter(s.lower()).values():
            length += count - count % 2
        return length + 1 if length < len(s) else length
