# says = "You count the words again from each start, although many starts share most of them."
# block = "variable-window"

from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        needed = Counter(words)
        width = len(words[0])
        total = width * len(words)
        starts = []
        for left in range(len(s) - total + 1):
            window = Counter(s[at : at + width] for at in range(left, left + total, width))
            if window == needed:
                starts.append(left)
        return starts
