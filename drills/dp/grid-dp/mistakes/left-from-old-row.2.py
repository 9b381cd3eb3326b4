class Solution:
    def nextRowTotals(self, above: list[int], cost: list[int]) -> list[int]:
        row = above.copy()
        row[0] += cost[0]
        for c in range(1, len(row)):
            row[c] = cost[c] + min(row[c], cost[c - 1])
        return row
