# says = "You keep all the first values, and drop only one at each call, so you hold more than k."
# block = "top-k-heap"
# args = '["KthLargest","add"], [[1,[1,2,3]],[0]]'

from heapq import heappop, heappush


class KthLargest:
    def __init__(self, k: int, nums: list[int]):
        self.k = k
        self.heap = []
        for num in nums:
            heappush(self.heap, num)

    def add(self, val: int) -> int:
        heappush(self.heap, val)
        if len(self.heap) > self.k:
            heappop(self.heap)
        return self.heap[0]
