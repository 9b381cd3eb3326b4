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
                while window[word] > needed[word]:
                    window[s[left : left + width]] -= 1
                    left += width
                if end - left == width * len(words):
                    starts.append(left)
        return starts
