from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        left = list(accumulate(height, max))
        water = 0
        for i in reversed(range(len(height))):
            water += left[i] - height[i]
        return water
