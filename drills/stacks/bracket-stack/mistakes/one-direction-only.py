# says = "Only one bracket of each pair learns where its partner is."
# block = "bracket-stack"
# args = '"()()"'

class Solution:
    def matchBrackets(self, s: str) -> list[int]:
        partner = [0] * len(s)
        opened = []
        for i, bracket in enumerate(s):
            if bracket == "(":
                opened.append(i)
            else:
                j = opened.pop()
                partner[i] = j
        return partner
