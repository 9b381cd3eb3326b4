# says = """Each value costs you more as rows are added. Finding the smallest front should take \
#   about log k steps."""
# block = "k-way-merge"

class Solution:
    def smallestMerged(self, rows: list[list[int]], m: int) -> list[int]:
        fronts = [(values[0], row, 0) for row, values in enumerate(rows) if values]
        merged = []
        while fronts and len(merged) < m:
            value, row, index = min(fronts)
            fronts.remove((value, row, index))
            merged.append(value)
            if index + 1 < len(rows[row]):
                fronts.append((rows[row][index + 1], row, index + 1))
        return merged
