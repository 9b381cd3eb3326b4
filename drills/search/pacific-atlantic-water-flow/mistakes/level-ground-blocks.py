# says = "Your water stops at a cell of the same height, but it flows to any that is no higher."
# block = "pacific-atlantic-water-flow"
# args = '[[1, 1], [1, 1]]'

class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def climb_from(shore_row: int, shore_col: int) -> set[tuple[int, int]]:
            seen = {(shore_row, c) for c in range(cols)} | {(r, shore_col) for r in range(rows)}
            stack = list(seen)
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if not (0 <= nr < rows and 0 <= nc < cols):
                        continue
                    if heights[nr][nc] > heights[r][c] and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        stack.append((nr, nc))
            return seen

        return [[r, c] for r, c in climb_from(0, 0) & climb_from(rows - 1, cols - 1)]
