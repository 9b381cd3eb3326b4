# says = """You find the right place but cut it out one character short. Is the end of your range \
#   included?"""
# block = "longest-palindromic-substring"
# args = '"aba"'

class Solution:
    def longestPalindrome(self, s: str) -> str:
        def widest(left: int, right: int) -> str:
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            return s[left + 1 : right - 1]

        return max((widest(i, j) for i in range(len(s)) for j in (i, i + 1)), key=len)
