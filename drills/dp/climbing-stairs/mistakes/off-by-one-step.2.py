class Solution:
    def climbStairs(self, n: int) -> int:
        previous, ways = 0, 1
        for _ in range(n - 1):
            previous, ways = ways, previous + ways
        return ways
