# says = "You scan again from every start, and match the same brackets many times."
# block = "bracket-stack"

class Solution:
    def longestValidParentheses(self, s: str) -> int:
        best = 0
        for start in range(len(s)):
            depth = 0
            for i in range(start, len(s)):
                depth += 1 if s[i] == "(" else -1
                if depth < 0:
                    break
                if depth == 0:
                    best = max(best, i - start + 1)
        return best
