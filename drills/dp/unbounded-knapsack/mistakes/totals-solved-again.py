# says = "You work out the same remaining total again and again. Its answer does not change."
# block = "prefix-dp"

class Solution:
    def canFillExactly(self, sizes: list[int], target: int) -> bool:
        if target == 0:
            return True
        return any(self.canFillExactly(sizes, target - size) for size in sizes if size <= target)
