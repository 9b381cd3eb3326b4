from functools import cache


class Solution:
    def numDecodings(self, s: str) -> int:
        @cache
        def ways(i: int) -> int:
            if i == 0:
                return 1
            count = 0
            if s[i - 1] != "0":
                count += ways(i - 1)
            if i >= 2 and 10 <= int(s[i - 2 : i]) <= 26:
                count += ways(i - 2)
            return count

        return ways(len(s))
