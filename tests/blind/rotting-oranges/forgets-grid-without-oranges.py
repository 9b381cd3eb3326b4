class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        fresh, rotten = set(), set()
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if cell == 1:
                    fresh.add((r, c))
                elif cell == 2:
                    rotten.add((r, c))
        steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
        minutes = -1
        while rotten:
            rotten = {(r + dr, c + dc) for r, c in rotten for dr, dc in steps} & fresh
            fresh -= rotten
            minutes += 1
        return -1 if fresh else minutes
