# says = "You count areas of adjacent 1s in the matrix. A cell is a link, not a city."
# block = "number-of-provinces"
# args = '[[1,0,1],[0,1,0],[1,0,1]]'

class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        n = len(isConnected)
        provinces = 0
        for i in range(n):
            for j in range(n):
                provinces += isConnected[i][j]
                stack = [(i, j)]
                while stack:
                    r, c = stack.pop()
                    if 0 <= r < n and 0 <= c < n and isConnected[r][c]:
                        isConnected[r][c] = 0
                        stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        return provinces
