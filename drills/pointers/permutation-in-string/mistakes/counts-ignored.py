# says = "You compare which letters occur, but not how often."
# block = "frequency-count"
# args = '"aab", "abb"'

class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        for i in range(len(s2) - len(s1) + 1):
            if set(s2[i : i + len(s1)]) == set(s1):
                return True
        return False
