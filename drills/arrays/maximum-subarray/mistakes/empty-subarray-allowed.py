# says = "When every value is negative you answer 0, but a subarray holds at least one value."
# block = "running-best"
# args = '[-1]'

class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending, best = 0, 0
        for num in nums:
            ending = max(num, ending + num)
            best = max(best, ending)
        return best
