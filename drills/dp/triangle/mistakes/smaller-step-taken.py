# says = """You always step to the smaller of the two next values. That can lead to large ones \
#   later."""
# block = "grid-dp"
# args = '[[1],[1,2],[9,9,1]]'

class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        j, total = 0, triangle[0][0]
        for row in triangle[1:]:
            if row[j + 1] < row[j]:
                j += 1
            total += row[j]
        return total
