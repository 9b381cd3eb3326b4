# says = """You try every start with every end. Two numbers are all that you need to know about \
#   the past."""
# block = "running-best"

class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            product = 1
            for num in nums[start:]:
                product *= num
                best = max(best, product)
        return best
