# says = """Your time grows with the square of the number of cells. There are only two places that \
#   the water has to get to."""
# block = "multi-source-bfs"

class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def reaches_both(row: int, col: int) -> bool:
            seen = {(row, col)}
            stack = list(seen)
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if not (0 <= nr < rows and 0 <= nc < cols):
                        continue
                    if heights[nr][nc] <= heights[r][c] and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        stack.append((nr, nc))
            pacific = any(r == 0 or c == 0 for r, c in seen)
            return pacific and any(r == rows - 1 or c == cols - 1 for r, c in seen)

        return [[r, c] for r in range(rows) for c in range(cols) if reaches_both(r, c)]
