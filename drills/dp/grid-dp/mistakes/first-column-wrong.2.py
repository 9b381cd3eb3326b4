class Solution:
    def nextRowTotals(self, above: list[int], cost: list[int]) -> list[int]:
        row = above.copy()
        for c in range(1, len(row)):
            row[c] = cost[c] + min(row[c], row[c - 1])
        return row
