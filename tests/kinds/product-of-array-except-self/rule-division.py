from math import prod


class Solution:
    def productExceptSelf(self, nums):
        zeros, others = nums.count(0), prod(num for num in nums if num)
        if zeros:
            return [others if zeros == 1 and num == 0 else 0 for num in nums]
        return [others // num for num in nums]
