# says = """You skip an edge when both its ends have an edge already. They may still be in \
#   separate parts."""
# block = "minimum-spanning-tree"
# args = '4, [[0, 1, 1], [2, 3, 1], [1, 2, 5]]'

class Solution:
    def leastTotalWeight(self, n: int, edges: list[list[int]]) -> int:
        seen = set()
        total, groups = 0, n
        for a, b, weight in sorted(edges, key=lambda edge: edge[2]):
            if a not in seen or b not in seen:
                seen.update((a, b))
                total += weight
                groups -= 1
        return total if groups == 1 else -1
