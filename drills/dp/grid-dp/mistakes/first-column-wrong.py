# says = "Your first column is off. It has just one way in, and is paid for like any other cell."
# block = "grid-dp"
# args = '[5], [1]'

class Solution:
    def nextRowTotals(self, above: list[int], cost: list[int]) -> list[int]:
        row = above.copy()
        row[0] = cost[0]
        for c in range(1, len(row)):
            row[c] = cost[c] + min(row[c], row[c - 1])
        return row
