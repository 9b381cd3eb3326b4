# says = """You count the different parents. Two cities of one province need not have the same \
#   parent."""
# block = "union-find"
# args = '[[1,1,0],[1,1,1],[0,1,1]]'

class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        n = len(isConnected)
        parent = list(range(n))

        def find(city: int) -> int:
            while parent[city] != city:
                parent[city] = parent[parent[city]]
                city = parent[city]
            return city

        for i in range(n):
            for j in range(i + 1, n):
                if isConnected[i][j]:
                    a, b = find(i), find(j)
                    if a != b:
                        parent[a] = b
        return len(set(parent))
