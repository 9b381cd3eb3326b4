from functools import cache


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        @cache
        def ways(total: int) -> int:
            if total == 0:
                return 1
            return sum(ways(total - num) for num in nums if num <= total)

        return ways(target)
