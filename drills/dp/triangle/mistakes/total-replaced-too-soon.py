# says = "You replace a total while the position beside it still needs the old one."
# block = "grid-dp"
# args = '[[0],[-1,1],[9,9,0]]'

class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        totals = triangle[-1].copy()
        for row in reversed(triangle[:-1]):
            for j, value in reversed(list(enumerate(row))):
                totals[j] = value + min(totals[j], totals[j + 1])
        return totals[0]
