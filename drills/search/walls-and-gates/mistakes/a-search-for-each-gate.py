# says = "You search the grid again for every gate. Most of those searches change little."
# block = "multi-source-bfs"

from collections import deque


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        for gate in gates:
            queue, seen = deque([(*gate, 0)]), {gate}
            while queue:
                r, c, steps = queue.popleft()
                rooms[r][c] = min(rooms[r][c], steps)
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and rooms[nr][nc] > 0 and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        queue.append((nr, nc, steps + 1))
