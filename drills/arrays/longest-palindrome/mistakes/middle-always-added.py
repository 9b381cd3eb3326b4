# says = "You add a middle letter even when none is left over."
# block = "longest-palindrome"
# args = '"aa"'

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = 0
        for count in Counter(s).values():
            length += count - count % 2
        return length + 1
