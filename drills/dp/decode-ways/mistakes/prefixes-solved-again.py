# says = "You work out the same part of the string again and again. Its count does not change."
# block = "prefix-dp"

class Solution:
    def numDecodings(self, s: str) -> int:
        def count(i: int) -> int:
            if i == 0:
                return 1
            ways = 0
            if s[i - 1] != "0":
                ways += count(i - 1)
            if i >= 2 and 10 <= int(s[i - 2 : i]) <= 26:
                ways += count(i - 2)
            return ways

        return count(len(s))
