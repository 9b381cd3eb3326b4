class Solution:
    def checkValidString(self, s: str) -> bool:
        opens, stars = [], []
        for i, char in enumerate(s):
            if char == "(":
                opens.append(i)
            elif char == "*":
                stars.append(i)
            elif opens:
                opens.pop()
            elif stars:
                stars.pop()
            else:
                return False
        while opens and stars and opens[-1] < stars[-1]:
            opens.pop()
            stars.pop()
        return not opens
