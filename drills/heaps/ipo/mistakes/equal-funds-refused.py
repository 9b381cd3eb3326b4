# says = "You skip a project whose capital equals your funds. That is enough to do it."
# block = "ipo"
# args = '1, 2, [5], [2]'

from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        projects = sorted(zip(capital, profits))
        heap = []  # Profits are negated, to put the greatest on top.
        i = 0
        for _ in range(k):
            while i < len(projects) and projects[i][0] < w:
                heappush(heap, -projects[i][1])
                i += 1
            if not heap:
                break
            w += -heappop(heap)
        return w
