from collections import Counter, deque


class Solution:
    def shortestDistance(self, grid):
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        buildings = [place for place, cell in cells.items() if cell == 1]
        total, reached = Counter(), Counter()
        for building in buildings:
            queue, seen = deque([(*building, 1)]), set()
            while queue:
                row, col, steps = queue.popleft()
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if cells.get((r, c)) == 0 and f"{r}{c}" not in seen:
                        seen.add(f"{r}{c}")
                        queue.append((r, c, steps + 1))
                        total[r, c] += steps
                        reached[r, c] += 1
        return min((total[at] for at in total if reached[at] == len(buildings)), default=-1)
