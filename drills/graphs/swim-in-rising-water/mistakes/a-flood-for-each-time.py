# says = "You search from the start again for every time. Each search repeats the one before."
# block = "dijkstra"

class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        time = grid[0][0]
        while True:
            stack, seen = [(0, 0)], {(0, 0)}
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] <= time and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        stack.append((nr, nc))
            if (n - 1, n - 1) in seen:
                return time
            time += 1
