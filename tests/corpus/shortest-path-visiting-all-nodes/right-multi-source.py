class Solution:
    def shortestPathLength(self, graph: List[List[int]]) -> int:
        n = len(graph)
        full = (1 << n) - 1
        queue = deque((i, 1 << i, 0) for i in range(n))
        seen = set()
        while queue:
            node, mask, steps = queue.popleft()
            if mask == full:
                return steps
            for nxt in graph[node]:
                state = (nxt, mask | 1 << nxt)
                if state not in seen:
                    seen.add(state)
                    queue.append((*state, steps + 1))
        return -1
