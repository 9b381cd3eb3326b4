# says = "A corner appears twice. Decide which of its two sides it belongs to."
# block = "spiral-walk"
# args = '[[1, 2], [3, 4]], 0, 1, 0, 1'

class Solution:
    def walkRing(
        self, matrix: list[list[int]], top: int, bottom: int, left: int, right: int
    ) -> list[int]:
        ring = matrix[top][left : right + 1]
        ring += [matrix[r][right] for r in range(top, bottom + 1)]
        if top < bottom and left < right:
            ring += reversed(matrix[bottom][left:right])
            ring += [matrix[r][left] for r in range(bottom - 1, top, -1)]
        return ring
