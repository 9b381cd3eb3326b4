# says = "Your cell numbers are right only on square grids. How many cells does one row hold?"
# block = "portal-index"
# args = '["..", "..", "A."]'

class Solution:
    def indexPortals(self, grid: list[str]) -> list[list[int]]:
        portals = [[] for _ in range(26)]
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if cell.isupper():
                    portals[ord(cell) - ord("A")].append(r * len(grid) + c)
        return portals
