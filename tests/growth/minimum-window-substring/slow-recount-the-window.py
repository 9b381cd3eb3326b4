# O(m²): counts the letters of the window again whenever it changes.
from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        need = Counter(t)
        best = ""
        left = 0
        for right in range(1, len(s) + 1):
            while not need - Counter(s[left:right]):
                if not best or right - left < len(best):
                    best = s[left:right]
                left += 1
        return best
