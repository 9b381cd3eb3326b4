# says = """Some of your strings close a bracket that has not been opened. Equal totals are \
#   not enough."""
# block = "generate-parentheses"
# args = '1'

class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        strings, brackets = [], []

        def extend(opened: int, closed: int) -> None:
            if opened == closed == n:
                strings.append("".join(brackets))
                return
            if opened < n:
                brackets.append("(")
                extend(opened + 1, closed)
                brackets.pop()
            if closed < n:
                brackets.append(")")
                extend(opened, closed + 1)
                brackets.pop()

        extend(0, 0)
        return strings
