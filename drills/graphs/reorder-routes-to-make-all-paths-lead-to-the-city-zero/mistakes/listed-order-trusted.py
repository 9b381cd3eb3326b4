# says = "You assume that the roads are listed outwards from city 0. They may be in any order."
# block = "adjacency-dfs"
# args = '3, [[1,2],[0,1]]'

class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        reached, count = {0}, 0
        for a, b in connections:
            if a in reached:
                count += 1
                reached.add(b)
            else:
                reached.add(a)
        return count
