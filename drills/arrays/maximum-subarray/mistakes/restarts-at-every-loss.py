# says = "You give up a run at any negative value. A small loss can be worth crossing."
# block = "running-best"
# args = '[3, -1, 3]'

class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending, best = 0, nums[0]
        for num in nums:
            ending = num if num < 0 else max(num, ending + num)
            best = max(best, ending)
        return best
