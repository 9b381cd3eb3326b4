# says = "You check which letters occur, but not how often."
# block = "frequency-count"
# args = '"aab", "abb"'

class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return set(s) == set(t)
