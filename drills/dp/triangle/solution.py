class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        totals = triangle[-1].copy()
        for row in reversed(triangle[:-1]):
            for j, value in enumerate(row):
                totals[j] = value + min(totals[j], totals[j + 1])
        return totals[0]
