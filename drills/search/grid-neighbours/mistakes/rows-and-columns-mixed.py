# says = """Your code is right only on square grids. A row or a column is tested against the other \
#   one's limit."""
# block = "grid-neighbours"
# args = '1, 2, 0, 0'

class Solution:
    def gridNeighbours(self, rows: int, cols: int, row: int, col: int) -> list[list[int]]:
        neighbours = []
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row + dr, col + dc
            if 0 <= r < cols and 0 <= c < rows:
                neighbours.append([r, c])
        return neighbours
