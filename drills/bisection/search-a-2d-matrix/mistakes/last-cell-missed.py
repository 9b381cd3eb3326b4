# says = "Your search ends with one cell still unchecked."
# block = "lower-bound"
# args = '[[5]], 5'

class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        rows, cols = len(matrix), len(matrix[0])
        low, high = 0, rows * cols - 1
        while low < high:
            mid = (low + high) // 2
            value = matrix[mid // cols][mid % cols]
            if value == target:
                return True
            if value < target:
                low = mid + 1
            else:
                high = mid
        return False
