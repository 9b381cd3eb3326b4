# says = "A letter that occurs an odd number of times can still give you pairs."
# block = "longest-palindrome"
# args = '"aaabbb"'

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = 0
        for count in Counter(s).values():
            length += 0 if count % 2 else count
        return length + 1 if length < len(s) else length
