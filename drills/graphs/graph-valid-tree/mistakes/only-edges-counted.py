# says = "The right number of edges is not enough: they may form a cycle and leave a node out."
# block = "graph-valid-tree"
# args = '4, [[0, 1], [1, 2], [2, 0]]'

class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        return len(edges) == n - 1
