# says = "You drop a value at every call, but there may be only k - 1 values at first."
# block = "kth-largest-element-in-a-stream"
# args = '["KthLargest","add"], [[3,[8,9]],[1]]'

from heapq import heappop, heappush


class KthLargest:
    def __init__(self, k: int, nums: list[int]):
        self.k = k
        self.heap = []
        for num in nums:
            heappush(self.heap, num)
            if len(self.heap) > k:
                heappop(self.heap)

    def add(self, val: int) -> int:
        heappush(self.heap, val)
        heappop(self.heap)
        return self.heap[0]
