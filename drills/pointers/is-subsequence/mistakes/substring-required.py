# says = "You require the letters to be next to each other in `t`."
# block = "is-subsequence"
# args = '"ac", "abc"'

class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        return s in t
