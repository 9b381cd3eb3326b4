# says = "You take a centre of two letters to be a palindrome without comparing them."
# block = "expand-from-centre"
# args = '"ab", 0, 1'

class Solution:
    def palindromeWidth(self, s: str, left: int, right: int) -> int:
        left, right = left - 1, right + 1
        while left >= 0 and right < len(s) and s[left] == s[right]:
            left -= 1
            right += 1
        return right - left - 1
