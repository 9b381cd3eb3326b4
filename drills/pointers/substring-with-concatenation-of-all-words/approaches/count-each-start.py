from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        needed = Counter(words)
        width = len(words[0])
        total = width * len(words)
        starts = []
        for left in range(len(s) - total + 1):
            window = Counter()
            for at in range(left, left + total, width):
                word = s[at : at + width]
                window[word] += 1
                if window[word] > needed[word]:
                    break
            else:
                starts.append(left)
        return starts
