# says = "You add up each window from nothing, though it differs from the last by just two values."
# block = "fixed-window"

class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        return max(sum(nums[i : i + k]) for i in range(len(nums) - k + 1))
