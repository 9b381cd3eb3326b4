# O(1.62^n): robs or skips each house with no memo.
class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_from(i):
            if i >= len(nums):
                return 0
            return max(nums[i] + best_from(i + 2), best_from(i + 1))

        return best_from(0)
