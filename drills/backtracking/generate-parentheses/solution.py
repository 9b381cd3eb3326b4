class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        strings, brackets = [], []

        def extend(opened: int, closed: int) -> None:
            if closed == n:
                strings.append("".join(brackets))
                return
            if opened < n:
                brackets.append("(")
                extend(opened + 1, closed)
                brackets.pop()
            if closed < opened:
                brackets.append(")")
                extend(opened, closed + 1)
                brackets.pop()

        extend(0, 0)
        return strings
