# says = "You miss the palindromes that begin at the first letter."
# block = "expand-from-centre"
# args = '"ab"'

class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for i in range(len(s)):
            for left, right in ((i, i), (i, i + 1)):
                while left > 0 and right < len(s) and s[left] == s[right]:
                    count += 1
                    left -= 1
                    right += 1
        return count
