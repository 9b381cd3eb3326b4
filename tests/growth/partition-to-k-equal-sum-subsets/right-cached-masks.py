from functools import cache


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, extra = divmod(sum(nums), k)
        nums.sort(reverse=True)
        if extra or nums[0] > target:
            return False
        full = (1 << len(nums)) - 1

        @cache
        def fill(used, current):
            if used == full:
                return True
            return any(
                fill(used | 1 << i, (current + num) % target)
                for i, num in enumerate(nums)
                if not used >> i & 1 and current + num <= target
            )

        return fill(0, 0)
