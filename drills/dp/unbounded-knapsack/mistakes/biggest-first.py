class Solution:
    def canFillExactly(self, sizes: list[int], target: int) -> bool:
        for size in sorted(sizes, reverse=True):
            target %= size
        return target == 0
