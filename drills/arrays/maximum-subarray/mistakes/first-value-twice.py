# says = "You count the first value twice. If your sum starts with it, where should the loop start?"
# block = "running-best"
# args = '[1]'

class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending, best = nums[0], nums[0]
        for num in nums:
            ending = max(num, ending + num)
            best = max(best, ending)
        return best
