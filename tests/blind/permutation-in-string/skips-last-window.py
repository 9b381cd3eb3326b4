from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        size = len(s1)
        need = Counter(s1)
        window = Counter(s2[:size])
        for i in range(size, len(s2)):
            if window == need:
                return True
            window[s2[i]] += 1
            window[s2[i - size]] -= 1
            if window[s2[i - size]] == 0:
                del window[s2[i - size]]
        return False
