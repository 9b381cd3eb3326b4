# says = """One side comes out backwards. Clockwise, the bottom row runs leftwards and the left \
#   column upwards."""
# block = "spiral-walk"
# args = '[[1, 2, 3], [4, 5, 6]], 0, 1, 0, 2'

class Solution:
    def walkRing(
        self, matrix: list[list[int]], top: int, bottom: int, left: int, right: int
    ) -> list[int]:
        ring = matrix[top][left : right + 1]
        ring += [matrix[r][right] for r in range(top + 1, bottom + 1)]
        if top < bottom and left < right:
            ring += matrix[bottom][left:right]
            ring += [matrix[r][left] for r in range(bottom - 1, top, -1)]
        return ring
