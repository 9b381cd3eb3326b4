# says = """You take off a province for every link, even one between cities that were already \
#   joined."""
# block = "union-find"
# args = '[[1,1,1],[1,1,1],[1,1,1]]'

class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        n = len(isConnected)
        parent = list(range(n))

        def find(city: int) -> int:
            while parent[city] != city:
                parent[city] = parent[parent[city]]
                city = parent[city]
            return city

        provinces = n
        for i in range(n):
            for j in range(i + 1, n):
                if isConnected[i][j]:
                    a, b = find(i), find(j)
                    parent[a] = b
                    provinces -= 1
        return provinces
