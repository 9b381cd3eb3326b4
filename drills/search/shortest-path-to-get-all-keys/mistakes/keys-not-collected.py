# says = """Stepping on a key changes nothing in your search, so no lock opens and the goal is \
#   never met. The new state has to carry the key."""
# block = "key-lock-step"
# args = '["@aA"]'

from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = "".join(grid)
        all_keys = (1 << sum(cell.islower() for cell in cells)) - 1
        r, c = divmod(cells.index("@"), cols)

        seen = {(r, c, 0)}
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
                if (nr, nc, keys) not in seen:
                    seen.add((nr, nc, keys))
                    queue.append((nr, nc, keys, moves + 1))
        return -1
