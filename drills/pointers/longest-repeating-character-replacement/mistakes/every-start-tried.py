# says = "You count the letters of each run afresh. Moving an end by one changes only one count."
# block = "variable-window"

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        best = 0
        for left in range(len(s)):
            counts = Counter()
            most = 0
            for right in range(left, len(s)):
                counts[s[right]] += 1
                most = max(most, counts[s[right]])
                if right - left + 1 - most > k:
                    break
                best = max(best, right - left + 1)
        return best
