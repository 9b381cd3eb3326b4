# says = "You look at the cheapest worker of a group that has run out."
# block = "total-cost-to-hire-k-workers"
# args = '[1,2], 2, 1'

from heapq import heappop, heappush


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        front, back = [], []
        left, right = 0, len(costs) - 1
        total = 0
        for _ in range(k):
            while len(front) < candidates and left <= right:
                heappush(front, costs[left])
                left += 1
            while len(back) < candidates and left <= right:
                heappush(back, costs[right])
                right -= 1
            if front[0] <= back[0]:
                total += heappop(front)
            else:
                total += heappop(back)
        return total
