# says = "You compare only the totals. Where a bracket stands matters too."
# block = "bracket-stack"
# args = '")("'

class Solution:
    def checkValidString(self, s: str) -> bool:
        return abs(s.count("(") - s.count(")")) <= s.count("*")
