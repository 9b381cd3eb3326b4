class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        totals = triangle[0]
        for row in triangle[1:]:
            above = [float("inf"), *totals, float("inf")]
            totals = [value + min(above[j], above[j + 1]) for j, value in enumerate(row)]
        return min(totals)
