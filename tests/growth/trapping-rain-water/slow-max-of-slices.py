# O(n²): takes the max of both sides for each bar.
class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for i, bar in enumerate(height):
            water += min(max(height[: i + 1]), max(height[i:])) - bar
        return water
