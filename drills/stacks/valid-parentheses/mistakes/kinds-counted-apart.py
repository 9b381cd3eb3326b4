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
