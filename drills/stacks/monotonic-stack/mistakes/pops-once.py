# says = "You discard at most one candidate for each value. It may hide several."
# block = "monotonic-stack"
# args = '[2, 3, 1]'

class Solution:
    def previousSmaller(self, nums: list[int]) -> list[int]:
        nearest, stack = [], []
        for i, value in enumerate(nums):
            if stack and nums[stack[-1]] >= value:
                stack.pop()
            nearest.append(stack[-1] if stack else -1)
            stack.append(i)
        return nearest
