# says = "You go round the circle from every start."
# block = "running-best"

class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            total = 0
            for num in nums[start:] + nums[:start]:
                total += num
                best = max(best, total)
        return best
