# says = "Every letter has the same cells: your 26 lists are one list, 26 times over."
# block = "portal-index"
# args = '["A"]'

class Solution:
    def indexPortals(self, grid: list[str]) -> list[list[int]]:
        portals = [[]] * 26
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if cell.isupper():
                    portals[ord(cell) - ord("A")].append(r * len(row) + c)
        return portals
