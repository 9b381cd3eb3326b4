# says = """Some cells are counted more than once. A cell that is waiting for its turn can be \
#   found again by another neighbour."""
# block = "region-fill"
# args = '[[1, 1, 1], [1, 1, 1]], 0, 0'

class Solution:
    def regionSize(self, grid: list[list[int]], row: int, col: int) -> int:
        rows, cols = len(grid), len(grid[0])
        value = grid[row][col]
        stack = [(row, col)]
        size = 0
        while stack:
            r, c = stack.pop()
            grid[r][c] = -1
            size += 1
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == value:
                    stack.append((nr, nc))
        return size
