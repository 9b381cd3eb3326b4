# says = "You test each wider substring from scratch. All but its two ends is known to match."
# block = "expand-from-centre"

class Solution:
    def palindromeWidth(self, s: str, left: int, right: int) -> int:
        def is_palindrome(text: str) -> bool:
            return text == text[::-1]

        while left >= 0 and right < len(s) and is_palindrome(s[left : right + 1]):
            left -= 1
            right += 1
        return right - left - 1
