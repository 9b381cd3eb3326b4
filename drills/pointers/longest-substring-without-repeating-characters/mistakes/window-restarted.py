# says = """At a repeat you start again from nothing. The characters after the earlier copy are \
#   still good."""
# block = "variable-window"
# args = '"abac"'

from collections import Counter


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        counts = Counter()
        left = best = 0
        for right, char in enumerate(s):
            counts[char] += 1
            if counts[char] > 1:
                counts = Counter(char)
                left = right
            best = max(best, right - left + 1)
        return best
