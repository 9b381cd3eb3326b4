# says = "Your water stands higher than one of its walls. It would spill over the lower one."
# block = "trapping-rain-water"
# args = '[2, 0, 1]'

from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        left = list(accumulate(height, max))
        right = water = 0
        for i in reversed(range(len(height))):
            right = max(right, height[i])
            water += max(left[i], right) - height[i]
        return water
