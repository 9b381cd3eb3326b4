import heapq
from dataclasses import dataclass


@dataclass(order=True)
class Cursor:
    value: int
    row: int
    index: int


class Solution:
    def smallestMerged(self, rows: list[list[int]], m: int) -> list[int]:
        heap = [Cursor(row[0], r, 0) for r, row in enumerate(rows) if row]
        heapq.heapify(heap)
        merged = []
        while heap and len(merged) < m:
            cursor = heapq.heappop(heap)
            merged.append(cursor.value)
            row, index = rows[cursor.row], cursor.index + 1
            if index < len(row):
                heapq.heappush(heap, Cursor(row[index], cursor.row, index))
        return merged
