# says = "You drop at most one letter for each that you add, so spare letters stay on the left."
# block = "variable-window"
# args = '"xxa", "a"'

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        need, missing = Counter(t), len(t)
        left = start = length = 0
        for right, letter in enumerate(s):
            if need[letter] > 0:
                missing -= 1
            need[letter] -= 1
            if missing == 0:
                if length == 0 or right - left + 1 < length:
                    start, length = left, right - left + 1
                need[s[left]] += 1
                if need[s[left]] > 0:
                    missing += 1
                left += 1
        return s[start : start + length]
