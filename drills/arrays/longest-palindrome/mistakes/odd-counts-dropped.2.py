from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        counts = Counter(s).values()
        longest_odd = max((count for count in counts if count % 2), default=0)
        return longest_odd + sum(count for count in counts if count % 2 == 0)
