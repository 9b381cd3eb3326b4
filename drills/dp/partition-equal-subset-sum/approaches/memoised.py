from functools import cache


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        @cache
        def can_make(i: int, needed: int) -> bool:
            if needed == 0:
                return True
            if needed < 0 or i == len(nums):
                return False
            return can_make(i + 1, needed - nums[i]) or can_make(i + 1, needed)

        half, odd = divmod(sum(nums), 2)
        return not odd and can_make(0, half)
