# says = "Your words are spelt backwards. Only their order should change."
# block = "range-reverse"
# args = '"ab c"'

class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(s[::-1].split())
