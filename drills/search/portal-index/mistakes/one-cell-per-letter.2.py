class Solution:
    def indexPortals(self, grid: list[str]) -> list[list[int]]:
        portals = [[] for _ in range(26)]
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if cell.isupper() and not portals[ord(cell) - ord("A")]:
                    portals[ord(cell) - ord("A")].append(r * len(row) + c)
        return portals
