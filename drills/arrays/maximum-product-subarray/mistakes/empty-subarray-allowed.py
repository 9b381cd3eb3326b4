# says = """You answer with a starting value that no subarray gives. The best product can be \
#   negative, or zero."""
# block = "maximum-product-subarray"
# args = '[-3]'

class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        highest = lowest = 1
        best = 0
        for num in nums:
            options = (num, highest * num, lowest * num)
            highest, lowest = max(options), min(options)
            best = max(best, highest)
        return best
