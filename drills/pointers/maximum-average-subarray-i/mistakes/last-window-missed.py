# says = "You never consider the window that ends at the last value."
# block = "fixed-window"
# args = '[1, 2], 1'

class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        total = sum(nums[:k])
        best = total
        for i in range(k, len(nums) - 1):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best / k
