# says = "You always keep the first letter of the run. It may be one of those to change."
# block = "variable-window"
# args = '"BAA", 1'

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = Counter()
        left = best = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            while right - left + 1 - counts[s[left]] > k:
                counts[s[left]] -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
