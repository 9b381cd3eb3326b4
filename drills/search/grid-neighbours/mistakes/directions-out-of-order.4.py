class Solution:
    def gridNeighbours(self, rows: int, cols: int, row: int, col: int) -> list[list[int]]:
        neighbours = []
        for dr, dc in ((0, -1), (0, 1), (-1, 0), (1, 0)):
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols:
                neighbours.append([r, c])
        return neighbours
