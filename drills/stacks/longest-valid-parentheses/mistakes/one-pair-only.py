# says = """You measure from a bracket to its partner. Balanced stretches side by side form a \
#   longer one."""
# block = "longest-valid-parentheses"
# args = '"()()"'

class Solution:
    def longestValidParentheses(self, s: str) -> int:
        unmatched = [-1]
        best = 0
        for i, bracket in enumerate(s):
            if bracket == "(":
                unmatched.append(i)
            else:
                start = unmatched.pop()
                if unmatched:
                    best = max(best, i - start + 1)
                else:
                    unmatched.append(i)
        return best
