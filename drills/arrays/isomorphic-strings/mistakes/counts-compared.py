# says = "You compare how often the characters occur, but not where."
# block = "complement-lookup"
# args = '"aabb", "abab"'

from collections import Counter


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return sorted(Counter(s).values()) == sorted(Counter(t).values())
