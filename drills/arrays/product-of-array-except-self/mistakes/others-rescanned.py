# says = """You multiply all the others for each index. Neighbouring indices share nearly all of \
#   that work."""
# block = "prefix-suffix-scan"

class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = [1] * len(nums)
        for i in range(len(nums)):
            for j, num in enumerate(nums):
                if j != i:
                    products[i] *= num
        return products
