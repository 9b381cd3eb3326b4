# says = "You return the smaller value, but its index is wanted."
# block = "monotonic-stack"
# args = '[5, 6]'

class Solution:
    def previousSmaller(self, nums: list[int]) -> list[int]:
        nearest, stack = [], []
        for i, value in enumerate(nums):
            while stack and nums[stack[-1]] >= value:
                stack.pop()
            nearest.append(nums[stack[-1]] if stack else -1)
            stack.append(i)
        return nearest
