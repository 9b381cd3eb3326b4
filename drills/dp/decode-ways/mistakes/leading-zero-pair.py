# says = "You read a pair such as 06 as a letter. Letters have no leading zeros."
# block = "decode-ways"
# args = '"106"'

class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [1] + [0] * len(s)
        for i in range(1, len(s) + 1):
            if s[i - 1] != "0":
                ways[i] += ways[i - 1]
            if i >= 2 and 1 <= int(s[i - 2 : i]) <= 26:
                ways[i] += ways[i - 2]
        return ways[-1]
