from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, window = Counter(t), Counter()
        left = start = length = 0
        for right, letter in enumerate(s):
            window[letter] += 1
            while all(window[char] >= count for char, count in wanted.items()):
                if length == 0 or right - left + 1 < length:
                    start, length = left, right - left + 1
                window[s[left]] -= 1
                left += 1
        return s[start : start + length]
