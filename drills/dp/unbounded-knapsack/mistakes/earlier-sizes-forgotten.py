# says = "A total that one size can make gets lost when another cannot make it."
# block = "unbounded-knapsack"
# args = '[3, 2], 3'

class Solution:
    def canFillExactly(self, sizes: list[int], target: int) -> bool:
        reachable = [True] + [False] * target
        for size in sizes:
            for total in range(size, target + 1):
                reachable[total] = reachable[total - size]
        return reachable[target]
