# says = "You walk every path separately. Many of them pass through the same position."
# block = "grid-dp"

class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        def least(i: int, j: int) -> int:
            if i == len(triangle):
                return 0
            return triangle[i][j] + min(least(i + 1, j), least(i + 1, j + 1))

        return least(0, 0)
