# says = """You match each kind by itself, so pairs may cross. The order of the brackets matters, \
#   not only their number."""
# block = "bracket-stack"
# args = '"([)]"'

class Solution:
    def isValid(self, s: str) -> bool:
        closer = {"(": ")", "[": "]", "{": "}"}
        expected = []
        for bracket in s:
            if bracket in closer:
                expected.append(closer[bracket])
            elif bracket in expected:
                expected.remove(bracket)
            else:
                return False
        return not expected
