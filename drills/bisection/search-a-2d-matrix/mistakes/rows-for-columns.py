# says = "Your row and column are right only when the matrix is square."
# block = "search-a-2d-matrix"
# args = '[[1, 2, 3]], 2'

class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        rows, cols = len(matrix), len(matrix[0])
        low, high = 0, rows * cols
        while low < high:
            mid = (low + high) // 2
            value = matrix[mid // rows][mid % rows]
            if value == target:
                return True
            if value < target:
                low = mid + 1
            else:
                high = mid
        return False
