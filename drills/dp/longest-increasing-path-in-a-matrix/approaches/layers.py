class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])

        def sides(r: int, c: int) -> list[tuple[int, int]]:
            cells = (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)
            return [(nr, nc) for nr, nc in cells if 0 <= nr < rows and 0 <= nc < columns]

        greater = [
            [sum(matrix[nr][nc] > matrix[r][c] for nr, nc in sides(r, c)) for c in range(columns)]
            for r in range(rows)
        ]
        layer = [(r, c) for r in range(rows) for c in range(columns) if greater[r][c] == 0]
        length = 0
        while layer:
            length += 1
            next_layer = []
            for r, c in layer:
                for nr, nc in sides(r, c):
                    if matrix[nr][nc] < matrix[r][c]:
                        greater[nr][nc] -= 1
                        if greater[nr][nc] == 0:
                            next_layer.append((nr, nc))
            layer = next_layer
        return length
