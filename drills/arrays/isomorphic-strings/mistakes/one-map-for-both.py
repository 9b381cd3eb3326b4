# says = """A character in `s` has nothing to do with the same character in `t`, but you treat \
#   them as one."""
# block = "isomorphic-strings"
# args = '"ab", "bc"'

class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward = backward = {}
        for a, b in zip(s, t):
            if forward.get(a, b) != b or backward.get(b, a) != a:
                return False
            forward[a] = b
            backward[b] = a
        return True
