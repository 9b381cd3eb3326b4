# says = """You try every start with every end. One number is all that you need to know about the \
#   past."""
# block = "running-best"

class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            total = 0
            for num in nums[start:]:
                total += num
                best = max(best, total)
        return best
