from collections import deque


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        graph = {ch: [] for word in words for ch in word}
        indegree = dict.fromkeys(graph, 0)
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    graph[a].append(b)
                    indegree[b] += 1
                    break
        queue = deque(ch for ch in graph if indegree[ch] == 0)
        order = []
        while queue:
            ch = queue.popleft()
            order.append(ch)
            for nxt in graph[ch]:
                indegree[nxt] -= 1
                if indegree[nxt] == 0:
                    queue.append(nxt)
        return "".join(order) if len(order) == len(graph) else ""
