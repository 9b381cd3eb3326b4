# says = """You search on from a cell again for every path that reaches it. Its answer does not \
#   change."""
# block = "memo-dfs"

class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])

        def solve(r: int, c: int) -> int:
            best = 1
            for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= nr < rows and 0 <= nc < columns and matrix[nr][nc] > matrix[r][c]:
                    best = max(best, 1 + solve(nr, nc))
            return best

        return max(solve(r, c) for r in range(rows) for c in range(columns))
