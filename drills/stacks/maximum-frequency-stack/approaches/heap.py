import heapq
from collections import Counter


class FreqStack:
    def __init__(self):
        self.counts = Counter()
        self.heap = []
        self.time = 0

    def push(self, val: int) -> None:
        self.counts[val] += 1
        self.time += 1
        heapq.heappush(self.heap, (-self.counts[val], -self.time, val))

    def pop(self) -> int:
        _, _, val = heapq.heappop(self.heap)
        self.counts[val] -= 1
        return val
