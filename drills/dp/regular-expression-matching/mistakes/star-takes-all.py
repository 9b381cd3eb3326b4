# says = "Your star takes every letter that it can. The rest of the pattern may need some of them."
# block = "two-sequence-dp"
# args = '"aa", "a*a"'

from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return i == len(s)
            fits = i < len(s) and p[j] in (s[i], ".")
            if j + 1 < len(p) and p[j + 1] == "*":
                return matches(i + 1, j) if fits else matches(i, j + 2)
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
