# says = "You are wrong about which pairs of digits are letters. Try 10, 17, 20, 26 and 27."
# block = "decode-ways"
# args = '"17"'

class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [1] + [0] * len(s)
        for i in range(1, len(s) + 1):
            if s[i - 1] != "0":
                ways[i] += ways[i - 1]
            if i >= 2 and s[i - 2] in "12" and s[i - 1] <= "6":
                ways[i] += ways[i - 2]
        return ways[-1]
