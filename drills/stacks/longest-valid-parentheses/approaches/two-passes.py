class Solution:
    def longestValidParentheses(self, s: str) -> int:
        best = 0
        for brackets, opener in ((s, "("), (reversed(s), ")")):
            opened = closed = 0
            for bracket in brackets:
                if bracket == opener:
                    opened += 1
                else:
                    closed += 1
                if opened == closed:
                    best = max(best, 2 * closed)
                elif closed > opened:
                    opened = closed = 0
        return best
