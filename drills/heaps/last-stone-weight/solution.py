from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-stone for stone in stones]  # Negated, to make a max-heap.
        heapify(heap)
        while len(heap) > 1:
            first, second = -heappop(heap), -heappop(heap)
            if first != second:
                heappush(heap, -(first - second))
        return -heap[0] if heap else 0
