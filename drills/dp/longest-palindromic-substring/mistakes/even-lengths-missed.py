# says = "You find only palindromes of odd length. Where is the middle of \"noon\"?"
# block = "expand-from-centre"
# args = '"aa"'

class Solution:
    def longestPalindrome(self, s: str) -> str:
        def widest(left: int, right: int) -> str:
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            return s[left + 1 : right]

        return max((widest(i, i) for i in range(len(s))), key=len)
