# says = """You put a new pair around or beside a shorter string, which never makes one such \
#   as (())(())."""
# block = "generate-parentheses"
# args = '4'

class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        strings = {""}
        for _ in range(n):
            strings = {new for old in strings for new in (f"({old})", f"(){old}", f"{old}()")}
        return sorted(strings)
