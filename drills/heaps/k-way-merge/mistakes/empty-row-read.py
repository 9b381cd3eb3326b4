# says = "You read the front of a row that has no values."
# block = "k-way-merge"
# args = '[[], [1]], 1'

from heapq import heapify, heappop, heappush


class Solution:
    def smallestMerged(self, rows: list[list[int]], m: int) -> list[int]:
        heap = [(values[0], row, 0) for row, values in enumerate(rows)]
        heapify(heap)
        merged = []
        while heap and len(merged) < m:
            value, row, index = heappop(heap)
            merged.append(value)
            if index + 1 < len(rows[row]):
                heappush(heap, (rows[row][index + 1], row, index + 1))
        return merged
