# says = "You take an equal value for a smaller one."
# block = "monotonic-stack"
# args = '[1, 1]'

class Solution:
    def previousSmaller(self, nums: list[int]) -> list[int]:
        nearest, stack = [], []
        for i, value in enumerate(nums):
            while stack and nums[stack[-1]] > value:
                stack.pop()
            nearest.append(stack[-1] if stack else -1)
            stack.append(i)
        return nearest
