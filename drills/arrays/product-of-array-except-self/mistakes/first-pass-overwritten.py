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
