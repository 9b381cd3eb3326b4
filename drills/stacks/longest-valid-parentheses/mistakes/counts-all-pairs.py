# says = "You count all the matched pairs, even those that an unmatched bracket keeps apart."
# block = "longest-valid-parentheses"
# args = '"()(()"'

class Solution:
    def longestValidParentheses(self, s: str) -> int:
        unmatched = [-1]
        best = 0
        for i, bracket in enumerate(s):
            if bracket == "(":
                unmatched.append(i)
            else:
                unmatched.pop()
                if unmatched:
                    best += 2
                else:
                    unmatched.append(i)
        return best
