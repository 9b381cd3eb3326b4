class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)

        def path_from_farthest(start: int) -> list[int]:
            parent, level = {start: start}, [start]
            while level:
                farthest, below = level[0], []
                for node in level:
                    for other in graph[node]:
                        if other not in parent:
                            parent[other] = node
                            below.append(other)
                level = below
            path = [farthest]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path

        path = path_from_farthest(path_from_farthest(0)[0])
        return path[(len(path) - 1) // 2 : len(path) // 2 + 1]
