# says = "You let any closing bracket close any opening one."
# block = "bracket-stack"
# args = '"(]"'

class Solution:
    def isValid(self, s: str) -> bool:
        closer = {"(": ")", "[": "]", "{": "}"}
        expected = []
        for bracket in s:
            if bracket in closer:
                expected.append(closer[bracket])
            elif expected:
                expected.pop()
            else:
                return False
        return not expected
