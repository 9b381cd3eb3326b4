# says = "You count a substring whose ends match although its inside is no palindrome."
# block = "expand-from-centre"
# args = '"abca"'

class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for i in range(len(s)):
            for left, right in ((i, i), (i, i + 1)):
                while left >= 0 and right < len(s):
                    if s[left] == s[right]:
                        count += 1
                    left -= 1
                    right += 1
        return count
