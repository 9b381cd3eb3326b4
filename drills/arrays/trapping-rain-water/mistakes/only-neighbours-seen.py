# says = "You take the bars next door for the walls. A wall can be any distance away."
# block = "prefix-suffix-scan"
# args = '[2, 0, 0, 2]'

class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for i in range(1, len(height) - 1):
            water += max(0, min(height[i - 1], height[i + 1]) - height[i])
        return water
