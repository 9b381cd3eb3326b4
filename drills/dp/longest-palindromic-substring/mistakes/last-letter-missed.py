# says = "Your palindromes never grow to take in the last character of the string."
# block = "expand-from-centre"
# args = '"aba"'

class Solution:
    def longestPalindrome(self, s: str) -> str:
        def widest(left: int, right: int) -> str:
            while left >= 0 and right < len(s) - 1 and s[left] == s[right]:
                left -= 1
                right += 1
            return s[left + 1 : right]

        return max((widest(i, j) for i in range(len(s)) for j in (i, i + 1)), key=len)
