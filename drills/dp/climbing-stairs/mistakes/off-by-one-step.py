# says = """Your answers belong to a staircase one step longer or shorter. Check n = 1 and n = 2 \
#   by hand."""
# block = "climbing-stairs"
# args = '2'

class Solution:
    def climbStairs(self, n: int) -> int:
        previous, ways = 1, 1
        for _ in range(n):
            previous, ways = ways, previous + ways
        return ways
