# says = "Your width counts walls, not the distance between them. Neighbours are 1 apart."
# block = "container-with-most-water"
# args = '[1, 1]'

class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right, best = 0, len(height) - 1, 0
        while left < right:
            best = max(best, min(height[left], height[right]) * (right - left + 1))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return best
