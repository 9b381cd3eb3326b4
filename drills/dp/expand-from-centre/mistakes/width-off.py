# says = """Your length is off by the same amount each time. Where exactly do the indices stand \
#   when the loop stops?"""
# block = "expand-from-centre"
# args = '"aba", 1, 1'

class Solution:
    def palindromeWidth(self, s: str, left: int, right: int) -> int:
        while left >= 0 and right < len(s) and s[left] == s[right]:
            left -= 1
            right += 1
        return right - left + 1
