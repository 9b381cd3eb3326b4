class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = [1] * len(nums)
        for i in range(len(nums)):
            for j, num in enumerate(nums):
                if j != i:
                    products[i] *= num
        return products
