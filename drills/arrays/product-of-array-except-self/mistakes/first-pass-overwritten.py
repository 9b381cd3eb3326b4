# says = """Only one side reaches your answer. The second pass has to combine with what the first \
#   one left."""
# block = "prefix-suffix-scan"
# args = '[2, 3]'

class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = after = 1
        for num in nums:
            products.append(before)
            before *= num
        for i in reversed(range(len(nums))):
            products[i] = after
            after *= nums[i]
        return products
