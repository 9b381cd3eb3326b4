# says = "You let one letter of `t` match several letters of `s`."
# block = "merge-pointers"
# args = '"aa", "a"'

class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        matched = 0
        for letter in t:
            while matched < len(s) and letter == s[matched]:
                matched += 1
        return matched == len(s)
