class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        rows, cols = len(matrix), len(matrix[0])
        visited = [[False] * cols for _ in range(rows)]
        order = []
        r, c, dr, dc = 0, 0, 0, 1
        for _ in range(rows * cols):
            order.append(matrix[r][c])
            visited[r][c] = True
            if not (0 <= r + dr < rows and 0 <= c + dc < cols) or visited[r + dr][c + dc]:
                dr, dc = dc, -dr  # Turn right.
            r, c = r + dr, c + dc
        return order
