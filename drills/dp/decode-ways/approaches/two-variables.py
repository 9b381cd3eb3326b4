class Solution:
    def numDecodings(self, s: str) -> int:
        previous, ways = 0, 1
        for i in range(1, len(s) + 1):
            count = ways if s[i - 1] != "0" else 0
            if i >= 2 and 10 <= int(s[i - 2 : i]) <= 26:
                count += previous
            previous, ways = ways, count
        return ways
