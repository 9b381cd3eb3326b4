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
                    best = max(best, i - unmatched[-1])
                else:
                    unmatched.append(i)
        return best
