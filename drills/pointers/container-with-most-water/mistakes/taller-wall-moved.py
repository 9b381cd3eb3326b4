# says = "You give up the taller wall. Which of the two is limiting the water?"
# block = "opposite-pointers"
# args = '[1, 5, 5]'

class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right, best = 0, len(height) - 1, 0
        while left < right:
            best = max(best, min(height[left], height[right]) * (right - left))
            if height[left] > height[right]:
                left += 1
            else:
                right -= 1
        return best
