# says = "You go through the cells one by one. The time must be logarithmic."
# block = "lower-bound"

class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(target in row for row in matrix)
