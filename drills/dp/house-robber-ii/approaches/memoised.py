from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def best(first: int, last: int) -> int:
            if last < first:
                return 0
            return max(best(first, last - 1), best(first, last - 2) + nums[last])

        n = len(nums)
        if n == 1:
            return nums[0]
        return max(best(1, n - 1), best(0, n - 2))
