# says = "You check which words occur, but not how often each does."
# block = "frequency-count"
# args = '"abb", ["a", "a", "b"]'

class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        total = width * len(words)
        starts = []
        for left in range(len(s) - total + 1):
            pieces = {s[at : at + width] for at in range(left, left + total, width)}
            if pieces == set(words):
                starts.append(left)
        return starts
