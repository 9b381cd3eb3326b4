# says = "A ring of one row or one column is walked there and back, so its cells repeat."
# block = "spiral-walk"
# args = '[[1, 2, 3]], 0, 0, 0, 2'

class Solution:
    def walkRing(
        self, matrix: list[list[int]], top: int, bottom: int, left: int, right: int
    ) -> list[int]:
        ring = matrix[top][left : right + 1]
        ring += [matrix[r][right] for r in range(top + 1, bottom + 1)]
        ring += reversed(matrix[bottom][left:right])
        ring += [matrix[r][left] for r in range(bottom - 1, top, -1)]
        return ring
