class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising = []
        best = 0
        for i, current in enumerate(heights + [0]):
            while rising and heights[rising[-1]] >= current:
                height = heights[rising.pop()]
                start = rising[-1] + 1 if rising else 0
                best = max(best, height * (i - start))
            rising.append(i)
        return best
