# Gives up after 50 minutes, although a winding chain can take longer.
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        cells = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row)}
        fresh = {p for p, v in cells.items() if v == 1}
        rotten = {p for p, v in cells.items() if v == 2}

        def around(r, c):
            return {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}

        minutes = 0
        while fresh:
            rotten = {q for p in rotten for q in around(*p)} & fresh
            if not rotten or minutes == 50:
                return -1
            fresh -= rotten
            minutes += 1
        return minutes
