# says = "You miss a balanced stretch that comes after a bracket that is never closed."
# block = "bracket-stack"
# args = '"(()"'

class Solution:
    def longestValidParentheses(self, s: str) -> int:
        best = opened = closed = 0
        for bracket in s:
            if bracket == "(":
                opened += 1
            else:
                closed += 1
            if opened == closed:
                best = max(best, 2 * closed)
            elif closed > opened:
                opened = closed = 0
        return best
