# says = "You keep only one cell for each letter, but a letter can be on any number of them."
# block = "portal-index"
# args = '["AA"]'

class Solution:
    def indexPortals(self, grid: list[str]) -> list[list[int]]:
        portals = [[] for _ in range(26)]
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if cell.isupper():
                    portals[ord(cell) - ord("A")] = [r * len(row) + c]
        return portals
