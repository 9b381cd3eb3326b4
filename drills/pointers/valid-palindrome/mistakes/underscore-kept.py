# says = """You keep underscores, as the word class of a regular expression does. They are neither \
#   letters nor digits."""
# block = "valid-palindrome"
# args = '"a_"'

import re


class Solution:
    def isPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right:
            if not re.match(r"\w", s[left]):
                left += 1
            elif not re.match(r"\w", s[right]):
                right -= 1
            elif s[left].lower() != s[right].lower():
                return False
            else:
                left += 1
                right -= 1
        return True
