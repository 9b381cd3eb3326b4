# says = "Your rectangle starts at its own bar. It can also reach left, over higher bars."
# block = "largest-rectangle-in-histogram"
# args = '[3, 2, 3]'

class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising = []
        best = 0
        for i, current in enumerate(heights + [0]):
            while rising and heights[rising[-1]] >= current:
                start = rising.pop()
                height = heights[start]
                best = max(best, height * (i - start))
            rising.append(i)
        return best
