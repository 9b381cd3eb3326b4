# says = "You test each substring from scratch. A palindrome has a shorter one inside it."
# block = "expand-from-centre"

class Solution:
    def longestPalindrome(self, s: str) -> str:
        def is_palindrome(left: int, right: int) -> bool:
            while left < right and s[left] == s[right]:
                left += 1
                right -= 1
            return left >= right

        best = ""
        for left in range(len(s)):
            for right in range(left, len(s)):
                if is_palindrome(left, right) and right - left + 1 > len(best):
                    best = s[left : right + 1]
        return best
