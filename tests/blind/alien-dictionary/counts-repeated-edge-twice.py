class Solution:
    def alienOrder(self, words: list[str]) -> str:
        graph = {ch: set() for word in words for ch in word}
        indegree = {ch: 0 for ch in graph}
        for i in range(len(words) - 1):
            for a, b in zip(words[i], words[i + 1]):
                if a != b:
                    graph[a].add(b)
                    indegree[b] += 1
                    break
            else:
                if len(words[i]) > len(words[i + 1]):
                    return ""
        ready = [ch for ch in graph if indegree[ch] == 0]
        order = ""
        while ready:
            ch = ready.pop()
            order += ch
            for nxt in graph[ch]:
                indegree[nxt] -= 1
                if indegree[nxt] == 0:
                    ready.append(nxt)
        return order if len(order) == len(graph) else ""
