# says = "You paint every cell of the old colour, even those that are not joined to the start."
# block = "region-fill"
# args = '[[1, 0, 1]], 0, 0, 2'

class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        old = image[sr][sc]
        return [[color if cell == old else cell for cell in row] for row in image]
