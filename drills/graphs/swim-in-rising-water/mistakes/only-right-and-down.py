# says = "You move only right and down. The best path may also go up or left."
# block = "dijkstra"
# args = '[[0, 1, 2, 3, 4], [17, 18, 19, 20, 5], [10, 9, 8, 7, 6], [11, 21, 22, 23, 24], [12, 13, 14, 15, 16]]'

from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        heap, seen = [(grid[0][0], 0, 0)], {(0, 0)}
        time = 0
        while heap:
            height, r, c = heappop(heap)
            time = max(time, height)
            if r == c == n - 1:
                break
            for nr, nc in ((r + 1, c), (r, c + 1)):
                if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    heappush(heap, (grid[nr][nc], nr, nc))
        return time
