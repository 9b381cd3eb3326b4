# says = "You compare punctuation. Only letters and digits count."
# block = "valid-palindrome"
# args = '"a."'

class Solution:
    def isPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right:
            if s[left] == " ":
                left += 1
            elif s[right] == " ":
                right -= 1
            elif s[left].lower() != s[right].lower():
                return False
            else:
                left += 1
                right -= 1
        return True
