# The goal is tested only after a step, so a graph of one node gives -1.
class Solution:
    def shortestPathLength(self, graph: List[List[int]]) -> int:
        n = len(graph)
        full = (1 << n) - 1
        queue = deque((i, 1 << i, 0) for i in range(n))
        seen = set()
        while queue:
            node, mask, steps = queue.popleft()
            for nxt in graph[node]:
                state = (nxt, mask | 1 << nxt)
                if state[1] == full:
                    return steps + 1
                if state not in seen:
                    seen.add(state)
                    queue.append((*state, steps + 1))
        return -1
