# says = "You go through the whole of each substring. How much of it does the next one share?"
# block = "fixed-window"

from collections import Counter


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = Counter(p)
        starts = range(len(s) - len(p) + 1)
        return [start for start in starts if Counter(s[start : start + len(p)]) == wanted]
