# says = "You walk outwards from every bar, over the same bars again and again."
# block = "monotonic-stack"

class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        for i, height in enumerate(heights):
            start = end = i
            while start > 0 and heights[start - 1] >= height:
                start -= 1
            while end < len(heights) and heights[end] >= height:
                end += 1
            best = max(best, height * (end - start))
        return best
