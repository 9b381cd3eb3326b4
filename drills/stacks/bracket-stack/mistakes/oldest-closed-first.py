# says = "You close the bracket that has been open longest. Which one is innermost?"
# block = "bracket-stack"
# args = '"(())"'

class Solution:
    def matchBrackets(self, s: str) -> list[int]:
        partner = [0] * len(s)
        opened = []
        for i, bracket in enumerate(s):
            if bracket == "(":
                opened.append(i)
            else:
                j = opened.pop(0)
                partner[i], partner[j] = j, i
        return partner
