# says = "You fill the container up to the taller wall. The water would spill."
# block = "container-with-most-water"
# args = '[1, 2]'

class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right, best = 0, len(height) - 1, 0
        while left < right:
            best = max(best, max(height[left], height[right]) * (right - left))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return best
