# says = "You read past the end of `s` when it is empty or already matched."
# block = "merge-pointers"
# args = '"a", "ab"'

class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        matched = 0
        for letter in t:
            if letter == s[matched]:
                matched += 1
        return matched == len(s)
