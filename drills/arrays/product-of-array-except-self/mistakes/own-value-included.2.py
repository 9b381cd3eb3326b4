class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = after = 1
        for num in nums:
            before *= num
            products.append(before)
        for i in reversed(range(len(nums))):
            after *= nums[i]
            products[i] *= after
        return products
