# says = "For the left neighbour you read something other than its total in the new row."
# block = "grid-dp"
# args = '[0, 9], [1, 1]'

class Solution:
    def nextRowTotals(self, above: list[int], cost: list[int]) -> list[int]:
        row = above.copy()
        row[0] += cost[0]
        for c in range(1, len(row)):
            row[c] = cost[c] + min(row[c], above[c - 1])
        return row
