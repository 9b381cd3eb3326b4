# says = """The answer at a zero is wrong. A zero cannot be taken back out of a total, so build \
#   each product without it."""
# block = "prefix-suffix-scan"
# args = '[5, 0]'

class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = 1
        for num in nums:
            total *= num
        return [total // num if num else 0 for num in nums]
