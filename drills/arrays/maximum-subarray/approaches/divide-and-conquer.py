from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        def best(low: int, high: int) -> int:
            if low == high:
                return nums[low]
            mid = (low + high) // 2
            left = max(accumulate(nums[i] for i in range(mid, low - 1, -1)))
            right = max(accumulate(nums[i] for i in range(mid + 1, high + 1)))
            return max(best(low, mid), best(mid + 1, high), left + right)

        return best(0, len(nums) - 1)
