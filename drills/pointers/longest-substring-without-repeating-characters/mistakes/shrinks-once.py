# says = "You drop only one character at a repeat, so the earlier copy may still be in the window."
# block = "variable-window"
# args = '"abbc"'

from collections import Counter


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        counts = Counter()
        left = best = 0
        for right, char in enumerate(s):
            counts[char] += 1
            if counts[char] > 1:
                counts[s[left]] -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
