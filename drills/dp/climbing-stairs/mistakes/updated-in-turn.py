# says = """Your counts double at each step. One of them is built from a value that you have \
#   already changed."""
# block = "prefix-dp"
# args = '3'

class Solution:
    def climbStairs(self, n: int) -> int:
        previous, ways = 1, 1
        for _ in range(n - 1):
            previous = ways
            ways = previous + ways
        return ways
