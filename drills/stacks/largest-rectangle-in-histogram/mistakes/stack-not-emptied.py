# says = "Rectangles that reach the last bar are never measured."
# block = "monotonic-stack"
# args = '[1, 2, 3]'

class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising = []
        best = 0
        for i, current in enumerate(heights):
            while rising and heights[rising[-1]] >= current:
                height = heights[rising.pop()]
                start = rising[-1] + 1 if rising else 0
                best = max(best, height * (i - start))
            rising.append(i)
        return best
