import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 50_000))


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def climb(r, c, floor, seen):
            if not (0 <= r < rows and 0 <= c < cols):
                return
            if (r, c) in seen or heights[r][c] < floor:
                return
            seen.add((r, c))
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                climb(r + dr, c + dc, heights[r][c], seen)

        pacific, atlantic = set(), set()
        for r in range(rows):
            climb(r, 0, 0, pacific)
            climb(r, cols - 1, 0, atlantic)
        for c in range(cols):
            climb(0, c, 0, pacific)
            climb(rows - 1, c, 0, atlantic)
        return [list(cell) for cell in pacific & atlantic]
