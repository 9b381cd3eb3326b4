# says = "When the groups overlap, you can hire the same worker twice."
# block = "opposite-pointers"
# args = '[5,1,6], 2, 2'

from heapq import heappop, heappush


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        front, back = sorted(costs[:candidates]), sorted(costs[-candidates:])
        left, right = candidates, len(costs) - 1 - candidates
        total = 0
        for _ in range(k):
            while len(front) < candidates and left <= right:
                heappush(front, costs[left])
                left += 1
            while len(back) < candidates and left <= right:
                heappush(back, costs[right])
                right -= 1
            if not back or (front and front[0] <= back[0]):
                total += heappop(front)
            else:
                total += heappop(back)
        return total
