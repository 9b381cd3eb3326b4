# says = """You accept a graph that is in several pieces. Having no cycle is only half of being a \
#   tree."""
# block = "graph-valid-tree"
# args = '2, []'

class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            a, b = find(a), find(b)
            if a == b:
                return False
            parent[a] = b
        return True
