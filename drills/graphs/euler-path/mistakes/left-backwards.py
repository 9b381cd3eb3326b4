# says = "Your walk runs from its end to its start."
# block = "euler-path"
# args = '[[1], []], 0'

class Solution:
    def walkEveryEdge(self, graph: list[list[int]], start: int) -> list[int]:
        stack, walk = [start], []
        while stack:
            node = stack[-1]
            if graph[node]:
                stack.append(graph[node].pop())
            else:
                walk.append(stack.pop())
        return walk
