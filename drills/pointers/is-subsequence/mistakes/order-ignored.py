# says = "You check that `t` has the letters, but not that they come in order."
# block = "merge-pointers"
# args = '"ab", "ba"'

class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        return all(s.count(letter) <= t.count(letter) for letter in s)
