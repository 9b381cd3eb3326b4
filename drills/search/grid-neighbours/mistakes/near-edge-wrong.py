# says = """Your test goes wrong at the top or the left edge. Row 0 and column 0 are in the grid, \
#   and -1 is not."""
# block = "grid-neighbours"
# args = '2, 2, 1, 1'

class Solution:
    def gridNeighbours(self, rows: int, cols: int, row: int, col: int) -> list[list[int]]:
        neighbours = []
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row + dr, col + dc
            if 0 < r < rows and 0 < c < cols:
                neighbours.append([r, c])
        return neighbours
