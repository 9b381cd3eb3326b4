# says = """You leave n out of the range. With n values it runs from 0 to n, one further than the \
#   indices do."""
# block = "missing-number"
# args = '[0]'

class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = 0
        for i, num in enumerate(nums):
            missing ^= i ^ num
        return missing
