# says = "You go wrong when a closing bracket comes and nothing is open."
# block = "bracket-stack"
# args = '"())"'

class Solution:
    def isValid(self, s: str) -> bool:
        closer = {"(": ")", "[": "]", "{": "}"}
        expected = []
        for bracket in s:
            if bracket in closer:
                expected.append(closer[bracket])
            elif expected.pop() != bracket:
                return False
        return not expected
