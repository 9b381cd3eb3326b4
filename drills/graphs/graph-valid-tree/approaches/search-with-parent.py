class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        neighbours = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen = set()

        def has_cycle(node: int, parent: int) -> bool:
            seen.add(node)
            for neighbour in neighbours[node]:
                if neighbour != parent and (neighbour in seen or has_cycle(neighbour, node)):
                    return True
            return False

        return not has_cycle(0, -1) and len(seen) == n
