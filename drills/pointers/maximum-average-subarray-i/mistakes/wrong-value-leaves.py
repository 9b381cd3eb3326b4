# says = "You subtract the wrong value when the window moves."
# block = "fixed-window"
# args = '[1, 2, 3], 2'

class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        total = sum(nums[:k])
        best = total
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k + 1]
            best = max(best, total)
        return best / k
