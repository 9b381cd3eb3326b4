# says = "You never return less than 0, but every average may be negative."
# block = "running-best"
# args = '[-1], 1'

class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        total = sum(nums[:k])
        best = max(0, total)
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best / k
