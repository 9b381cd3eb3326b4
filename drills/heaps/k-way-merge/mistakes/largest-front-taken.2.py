class Solution:
    def smallestMerged(self, rows: list[list[int]], m: int) -> list[int]:
        fronts = [(values[0], row, 0) for row, values in enumerate(rows) if values]
        merged = []
        while fronts and len(merged) < m:
            fronts.sort()
            value, row, index = fronts.pop()
            merged.append(value)
            if index + 1 < len(rows[row]):
                fronts.append((rows[row][index + 1], row, index + 1))
        return merged
