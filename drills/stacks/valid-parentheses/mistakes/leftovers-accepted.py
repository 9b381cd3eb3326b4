# says = "You accept a text in which some brackets are never closed."
# block = "bracket-stack"
# args = '"(("'

class Solution:
    def isValid(self, s: str) -> bool:
        closer = {"(": ")", "[": "]", "{": "}"}
        expected = []
        for bracket in s:
            if bracket in closer:
                expected.append(closer[bracket])
            elif not expected or expected.pop() != bracket:
                return False
        return True
