# says = "You discard all earlier words when one occurs too often. A match may start among them."
# block = "variable-window"
# args = '"abac", ["a", "b", "c"]'

from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        needed = Counter(words)
        width = len(words[0])
        starts = []
        for offset in range(width):
            window = Counter()
            left = offset
            for end in range(offset + width, len(s) + 1, width):
                word = s[end - width : end]
                window[word] += 1
                if word not in needed:
                    window, left = Counter(), end
                elif window[word] > needed[word]:
                    window, left = Counter([word]), end - width
                if end - left == width * len(words):
                    starts.append(left)
        return starts
