from heapq import heappop, heappush


class SmallestInfiniteSet:
    def __init__(self):
        self.next_new = 1
        self.heap = []
        self.in_heap = set()

    def popSmallest(self) -> int:
        if self.heap:
            num = heappop(self.heap)
            self.in_heap.remove(num)
            return num
        self.next_new += 1
        return self.next_new - 1

    def addBack(self, num: int) -> None:
        if num <= self.next_new and num not in self.in_heap:
            heappush(self.heap, num)
            self.in_heap.add(num)
