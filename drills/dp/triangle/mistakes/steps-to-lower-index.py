# says = "Your path can step from index j to j - 1. Only j and j + 1 are allowed."
# block = "triangle"
# args = '[[0],[9,0],[1,7,7]]'

class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        totals = triangle[-1]
        for row in reversed(triangle[:-1]):
            totals = [value + min(totals[max(j - 1, 0) : j + 2]) for j, value in enumerate(row)]
        return totals[0]
