# says = "You find only one string. Where both brackets are allowed, both have to be tried."
# block = "choose-or-skip"
# args = '2'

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
            elif closed < opened:
                brackets.append(")")
                extend(opened, closed + 1)
                brackets.pop()

        extend(0, 0)
        return strings
