# says = """You try all three meanings of every star. Many of those choices lead to the same \
#   situation."""
# block = "valid-parenthesis-string"

class Solution:
    def checkValidString(self, s: str) -> bool:
        def balances(i: int, depth: int) -> bool:
            if depth < 0 or i == len(s):
                return depth == 0
            changes = {"(": [1], ")": [-1], "*": [-1, 0, 1]}[s[i]]
            return any(balances(i + 1, depth + change) for change in changes)

        return balances(0, 0)
