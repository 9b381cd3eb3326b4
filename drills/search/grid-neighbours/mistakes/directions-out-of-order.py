# says = """You have the right cells in the wrong order. It is up, down, left, right, and up is \
#   the row with the lower number."""
# block = "grid-neighbours"
# args = '3, 3, 1, 1'

class Solution:
    def gridNeighbours(self, rows: int, cols: int, row: int, col: int) -> list[list[int]]:
        neighbours = []
        for dr, dc in ((1, 0), (-1, 0), (0, -1), (0, 1)):
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols:
                neighbours.append([r, c])
        return neighbours
