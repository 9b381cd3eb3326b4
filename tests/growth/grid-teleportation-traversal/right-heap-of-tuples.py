import heapq
from collections import defaultdict


class Solution:
    def minMoves(self, matrix: list[str]) -> int:
        unseen = set()
        portals = defaultdict(list)
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                if cell != "#":
                    unseen.add((r, c))
                if cell.isupper():
                    portals[cell].append((r, c))
        goal = (len(matrix) - 1, len(matrix[0]) - 1)
        heap = [(0, (0, 0))]
        while heap:
            moves, place = heapq.heappop(heap)
            if place not in unseen:
                continue
            if place == goal:
                return moves
            unseen.remove(place)
            r, c = place
            for other in portals.pop(matrix[r][c], ()):
                heapq.heappush(heap, (moves, other))
            for other in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if other in unseen:
                    heapq.heappush(heap, (moves + 1, other))
        return -1
