# says = "You return 0 when the text ends with a space."
# block = "run-scan"
# args = '"ab "'

class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        end = len(s)
        start = end
        while start > 0 and s[start - 1] != " ":
            start -= 1
        return end - start
