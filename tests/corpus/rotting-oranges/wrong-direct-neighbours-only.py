# Calls an orange unreachable only when no orange touches it, so a cut-off pair is missed.
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        cells = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row)}
        fresh = {p for p, v in cells.items() if v == 1}
        rotten = {p for p, v in cells.items() if v == 2}

        def around(r, c):
            return {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}

        if any(not around(*p) & (fresh | rotten) for p in fresh):
            return -1
        minutes = 0
        while fresh:
            rotten = {q for p in rotten for q in around(*p)} & fresh
            if not rotten:
                break
            fresh -= rotten
            minutes += 1
        return minutes
