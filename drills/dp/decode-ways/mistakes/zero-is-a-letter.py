# says = "You let a 0 stand alone. No letter is written as 0."
# block = "decode-ways"
# args = '"10"'

class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [1] + [0] * len(s)
        for i in range(1, len(s) + 1):
            ways[i] += ways[i - 1]
            if i >= 2 and 10 <= int(s[i - 2 : i]) <= 26:
                ways[i] += ways[i - 2]
        return ways[-1]
