# says = "You take the least value of each row. Those may not lie on one path."
# block = "grid-dp"
# args = '[[1],[1,5],[9,9,1]]'

class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        return sum(min(row) for row in triangle)
