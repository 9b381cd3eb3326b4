from heapq import heapify, heappop, heappush


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        left, right = candidates, len(costs) - 1 - candidates
        heap = [(costs[i], i) for i in range(left)]
        heap += [(costs[i], i) for i in range(max(left, right + 1), len(costs))]
        heapify(heap)
        total = 0
        for _ in range(k):
            cost, i = heappop(heap)
            total += cost
            if left > right:
                continue
            if i < left:
                heappush(heap, (costs[left], left))
                left += 1
            else:
                heappush(heap, (costs[right], right))
                right -= 1
        return total
