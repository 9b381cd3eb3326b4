# says = """For each cell you try every column at which a path could come down. Its left neighbour \
#   has done that already."""
# block = "prefix-dp"

class Solution:
    def nextRowTotals(self, above: list[int], cost: list[int]) -> list[int]:
        row = []
        for c in range(len(cost)):
            walked, best = 0, above[c] + cost[c]
            for entry in range(c, -1, -1):
                walked += cost[entry]
                best = min(best, above[entry] + walked)
            row.append(best)
        return row
