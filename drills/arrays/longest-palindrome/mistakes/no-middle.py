# says = "You use only pairs. A palindrome can have an odd length."
# block = "longest-palindrome"
# args = '"a"'

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = 0
        for count in Counter(s).values():
            length += count - count % 2
        return length
