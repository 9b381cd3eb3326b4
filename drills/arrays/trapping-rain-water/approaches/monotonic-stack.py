class Solution:
    def trap(self, height: list[int]) -> int:
        stack = []
        water = 0
        for right, bar in enumerate(height):
            while stack and height[stack[-1]] < bar:
                floor = height[stack.pop()]
                if stack:
                    left = stack[-1]
                    water += (right - left - 1) * (min(height[left], bar) - floor)
            stack.append(right)
        return water
