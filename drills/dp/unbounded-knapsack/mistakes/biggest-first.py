# says = """You take as many of the biggest size as fit. That can leave a remainder which fewer \
#   would have avoided."""
# block = "unbounded-knapsack"
# args = '[4, 3], 6'

class Solution:
    def canFillExactly(self, sizes: list[int], target: int) -> bool:
        for size in sorted(sizes, reverse=True):
            target %= size
        return target == 0
