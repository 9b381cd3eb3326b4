# says = "You measure every pair. One measurement can rule a wall out for good."
# block = "opposite-pointers"

class Solution:
    def maxArea(self, height: list[int]) -> int:
        best = 0
        for left in range(len(height)):
            for right in range(left + 1, len(height)):
                best = max(best, min(height[left], height[right]) * (right - left))
        return best
