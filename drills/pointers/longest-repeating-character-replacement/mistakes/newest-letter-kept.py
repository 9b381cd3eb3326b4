# says = """You assume that the letter to keep is the one just added. Another may be commoner in \
#   the window."""
# block = "frequency-count"
# args = '"AAB", 1'

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = Counter()
        left = most = best = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            most = counts[letter]
            while right - left + 1 - most > k:
                counts[s[left]] -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
