class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        seen = [False] * n
        pieces = 0
        for start in range(n):
            if seen[start]:
                continue
            pieces += 1
            seen[start] = True
            stack = [start]
            while stack:
                for neighbour in neighbours[stack.pop()]:
                    if not seen[neighbour]:
                        seen[neighbour] = True
                        stack.append(neighbour)
        return pieces
