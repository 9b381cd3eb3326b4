# says = """You use each size once at most. A total that a size has just made may take that size \
#   again."""
# block = "unbounded-knapsack"
# args = '[1], 2'

class Solution:
    def canFillExactly(self, sizes: list[int], target: int) -> bool:
        reachable = [True] + [False] * target
        for size in sizes:
            for total in range(target, size - 1, -1):
                if reachable[total - size]:
                    reachable[total] = True
        return reachable[target]
