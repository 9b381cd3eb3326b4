class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def climb(r: int, c: int, seen: set[tuple[int, int]]) -> None:
            if (r, c) in seen:
                return
            seen.add((r, c))
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and heights[nr][nc] >= heights[r][c]:
                    climb(nr, nc, seen)

        pacific, atlantic = set(), set()
        for r in range(rows):
            climb(r, 0, pacific)
            climb(r, cols - 1, atlantic)
        for c in range(cols):
            climb(0, c, pacific)
            climb(rows - 1, c, atlantic)
        return [[r, c] for r, c in pacific & atlantic]
