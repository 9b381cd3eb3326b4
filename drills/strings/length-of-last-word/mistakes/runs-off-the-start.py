# says = "When no space comes before the last word, you go past the start of the text."
# block = "run-scan"
# args = '"ab"'

class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        end = len(s)
        while s[end - 1] == " ":
            end -= 1
        start = end
        while s[start - 1] != " ":
            start -= 1
        return end - start
