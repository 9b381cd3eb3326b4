class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending = 0
        for num in nums:
            ending = max(num, ending + num)
        return ending
