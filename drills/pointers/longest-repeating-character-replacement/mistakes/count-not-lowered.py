# says = "A letter that leaves your window stays in its counts."
# block = "variable-window"
# args = '"ABA", 0'

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = Counter()
        left = most = best = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            most = max(most, counts[letter])
            while right - left + 1 - most > k:
                left += 1
            best = max(best, right - left + 1)
        return best
