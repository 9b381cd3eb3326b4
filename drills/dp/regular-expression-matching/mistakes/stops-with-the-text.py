# says = """You give up when the text ends before the pattern. What is left of a pattern can \
#   still match nothing."""
# block = "regular-expression-matching"
# args = '"a", "ab*"'

from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if i == len(s) or j == len(p):
                return i == len(s) and j == len(p)
            fits = i < len(s) and p[j] in (s[i], ".")
            if j + 1 < len(p) and p[j + 1] == "*":
                return matches(i, j + 2) or (fits and matches(i + 1, j))
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
