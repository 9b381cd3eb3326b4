# O(n·k): sums each window afresh.
class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        return max(sum(nums[i : i + k]) for i in range(len(nums) - k + 1))
