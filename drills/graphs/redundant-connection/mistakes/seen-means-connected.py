# says = """You return the first edge whose ends have both been seen. They may be in parts that \
#   are not yet joined."""
# block = "union-find"
# args = '[[1, 2], [3, 4], [2, 3], [1, 4]]'

class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        seen = set()
        for a, b in edges:
            if a in seen and b in seen:
                return [a, b]
            seen.update((a, b))
        return []
