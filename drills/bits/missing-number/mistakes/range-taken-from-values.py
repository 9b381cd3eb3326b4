# says = """You find a gap between the values, but the missing number can also lie below or above \
#   them all."""
# block = "missing-number"
# args = '[1]'

class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        nums.sort()
        for a, b in zip(nums, nums[1:]):
            if b != a + 1:
                return a + 1
        return nums[-1] + 1
