class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending, best = nums[0], nums[0]
        for num in nums:
            ending = max(num, ending + num)
            best = max(best, ending)
        return best
