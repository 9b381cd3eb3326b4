# says = "You find nothing when the answer is all of s. What does your best length start as?"
# block = "minimum-window-substring"
# args = '"ab", "ab"'

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        need, missing = Counter(t), len(t)
        left, start, length = 0, 0, len(s)
        for right, letter in enumerate(s):
            if need[letter] > 0:
                missing -= 1
            need[letter] -= 1
            while missing == 0:
                if right - left + 1 < length:
                    start, length = left, right - left + 1
                need[s[left]] += 1
                if need[s[left]] > 0:
                    missing += 1
                left += 1
        return s[start : start + length] if length < len(s) else ""
