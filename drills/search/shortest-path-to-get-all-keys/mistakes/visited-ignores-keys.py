# says = """Your search never returns to a cell. But a cell reached again with more keys is a new \
#   situation, so what counts as visited must include the keys."""
# block = "state-bfs"
# args = '["a@Ab", "B###"]'

from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = "".join(grid)
        all_keys = (1 << sum(cell.islower() for cell in cells)) - 1
        r, c = divmod(cells.index("@"), cols)

        seen = {(r, c)}
        queue = deque([(r, c, 0, 0)])
        while queue:
            r, c, held, moves = queue.popleft()
            if held == all_keys:
                return moves
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= nr < rows and 0 <= nc < cols):
                    continue
                cell, keys = grid[nr][nc], held
                if cell == "#":
                    continue
                if cell.isupper() and not held & (1 << (ord(cell) - ord("A"))):
                    continue
                if cell.islower():
                    keys |= 1 << (ord(cell) - ord("a"))
                if (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append((nr, nc, keys, moves + 1))
        return -1
