# says = """You record each node as you reach it. After a dead end, your walk jumps along an edge \
#   that is not there."""
# block = "euler-path"
# args = '[[1, 2], [0], []], 0'

class Solution:
    def walkEveryEdge(self, graph: list[list[int]], start: int) -> list[int]:
        stack, walk = [start], [start]
        while stack:
            node = stack[-1]
            if graph[node]:
                stack.append(graph[node].pop())
                walk.append(stack[-1])
            else:
                stack.pop()
        return walk
