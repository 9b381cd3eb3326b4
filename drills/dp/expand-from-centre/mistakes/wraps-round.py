# says = "Your left index runs off the start of the string and goes on from its end."
# block = "expand-from-centre"
# args = '"aa", 0, 0'

class Solution:
    def palindromeWidth(self, s: str, left: int, right: int) -> int:
        while right < len(s) and s[left] == s[right]:
            left -= 1
            right += 1
        return right - left - 1
