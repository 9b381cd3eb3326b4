from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        counts = Counter(s)
        for ch in t:
            if counts[ch] == 0:
                return False
            counts[ch] -= 1
        return True
