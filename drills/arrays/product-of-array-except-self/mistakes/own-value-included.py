# says = """A value ends up in its own product. In each pass, look at when the running product \
#   takes it in."""
# block = "prefix-suffix-scan"
# args = '[2, 3]'

class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = after = 1
        for num in nums:
            before *= num
            products.append(before)
        for i in reversed(range(len(nums))):
            products[i] *= after
            after *= nums[i]
        return products
