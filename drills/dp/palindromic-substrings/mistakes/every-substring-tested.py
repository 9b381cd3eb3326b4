# says = "You test each substring from scratch. A palindrome has a shorter one inside it."
# block = "expand-from-centre"

class Solution:
    def countSubstrings(self, s: str) -> int:
        def is_palindrome(left: int, right: int) -> bool:
            while left < right and s[left] == s[right]:
                left += 1
                right -= 1
            return left >= right

        count = 0
        for left in range(len(s)):
            for right in range(left, len(s)):
                if is_palindrome(left, right):
                    count += 1
        return count
