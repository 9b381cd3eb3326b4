# says = "You count the paths of a bigger grid. Crossing m rows takes m - 1 moves."
# block = "unique-paths"
# args = '2, 2'

class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(m):
            for c in range(1, n):
                paths[c] += paths[c - 1]
        return paths[-1]
