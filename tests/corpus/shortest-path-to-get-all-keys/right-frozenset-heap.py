class Solution:
    def shortestPathAllKeys(self, grid):
        cells = {(i, j): ch for i, row in enumerate(grid) for j, ch in enumerate(row)}
        total = sum(ch in string.ascii_lowercase for ch in cells.values())
        start = next(p for p in cells if cells[p] == "@")
        heap = [(0, start, "")]
        done = set()
        while heap:
            cost, (i, j), ring = heapq.heappop(heap)
            ch = cells[i, j]
            if ch.isupper() and ch.lower() not in ring:
                continue
            if ch.islower() and ch not in ring:
                ring += ch
            if len(ring) == total:
                return cost
            state = (i, j, frozenset(ring))
            if state in done:
                continue
            done.add(state)
            for p in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if cells.get(p, "#") != "#":
                    heappush(heap, (cost + 1, p, ring))
        return -1
