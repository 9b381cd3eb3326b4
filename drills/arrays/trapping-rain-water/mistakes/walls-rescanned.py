# says = "You search for both walls afresh at each bar. The tallest so far can be carried along."
# block = "prefix-suffix-scan"

class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for i in range(len(height)):
            left, right = max(height[: i + 1]), max(height[i:])
            water += min(left, right) - height[i]
        return water
