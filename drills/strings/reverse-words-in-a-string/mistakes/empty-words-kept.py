# says = "Extra spaces in `s` end up in your answer."
# block = "run-scan"
# args = '"a  b"'

class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.split(" ")))
