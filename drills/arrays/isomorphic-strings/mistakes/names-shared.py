# says = "You let two different characters of `s` become the same character."
# block = "isomorphic-strings"
# args = '"ab", "cc"'

class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward = {}
        for a, b in zip(s, t):
            if forward.get(a, b) != b:
                return False
            forward[a] = b
        return True
