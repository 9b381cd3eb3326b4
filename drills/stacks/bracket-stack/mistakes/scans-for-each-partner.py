# says = """You scan the text for each partner. One pass can remember the brackets that are still \
#   waiting."""
# block = "bracket-stack"

class Solution:
    def matchBrackets(self, s: str) -> list[int]:
        partner = [0] * len(s)
        for i, bracket in enumerate(s):
            if bracket == "(":
                j, depth = i, 1
                while depth:
                    j += 1
                    depth += 1 if s[j] == "(" else -1
                partner[i], partner[j] = j, i
        return partner
