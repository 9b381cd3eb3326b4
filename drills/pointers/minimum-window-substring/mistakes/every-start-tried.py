# says = "You count the letters of each window afresh. Moving an end by one changes only one count."
# block = "variable-window"

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        start = length = 0
        for left in range(len(s)):
            need, missing = Counter(t), len(t)
            for right in range(left, len(s)):
                if need[s[right]] > 0:
                    missing -= 1
                need[s[right]] -= 1
                if missing == 0:
                    if length == 0 or right - left + 1 < length:
                        start, length = left, right - left + 1
                    break
        return s[start : start + length]
