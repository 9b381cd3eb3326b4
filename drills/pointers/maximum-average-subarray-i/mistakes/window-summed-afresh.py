# says = "You add up each window from the start, although it shares most values with the last."
# block = "fixed-window"

class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        total = sum(nums[:k])
        best = total
        for i in range(k, len(nums)):
            total = sum(nums[i - k + 1 : i + 1])
            best = max(best, total)
        return best / k
