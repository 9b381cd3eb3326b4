# says = "You pass over a cell that you have been to before. A longer path may still go through it."
# block = "memo-dfs"
# args = '[[3, 2, 1]]'

class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        longest = [[0] * columns for _ in range(rows)]

        def solve(r: int, c: int) -> int:
            if longest[r][c] == 0:
                best = 1
                for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    if 0 <= nr < rows and 0 <= nc < columns and matrix[nr][nc] > matrix[r][c]:
                        if longest[nr][nc] > 0:
                            continue
                        best = max(best, 1 + solve(nr, nc))
                longest[r][c] = best
            return longest[r][c]

        return max(solve(r, c) for r in range(rows) for c in range(columns))
