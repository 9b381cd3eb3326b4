class Solution:
    def numDecodings(self, s: str) -> int:
        memo = {len(s): 1}

        def ways(i):
            if i in memo:
                return memo[i]
            if s[i] == "0":
                return 0
            total = ways(i + 1)
            if i + 1 < len(s) and int(s[i : i + 2]) <= 26:
                total += ways(i + 2)
            memo[i] = total
            return total

        return ways(0)
