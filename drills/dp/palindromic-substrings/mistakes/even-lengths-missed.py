# says = "You count only palindromes of odd length. Where is the middle of \"noon\"?"
# block = "expand-from-centre"
# args = '"aa"'

class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for i in range(len(s)):
            left = right = i
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
        return count
