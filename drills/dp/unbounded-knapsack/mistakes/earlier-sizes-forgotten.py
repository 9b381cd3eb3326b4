class Solution:
    def canFillExactly(self, sizes: list[int], target: int) -> bool:
        reachable = [True] + [False] * target
        for size in sizes:
            for total in range(size, target + 1):
                reachable[total] = reachable[total - size]
        return reachable[target]
