# says = "You count the bars as water. Only the space above a bar can fill."
# block = "trapping-rain-water"
# args = '[2, 1, 2]'

from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        left = list(accumulate(height, max))
        right = water = 0
        for i in reversed(range(len(height))):
            right = max(right, height[i])
            water += min(left[i], right)
        return water
