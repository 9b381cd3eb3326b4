# says = """A number cannot be added back a second time. You still count it as a member after \
#   it is removed."""
# block = "smallest-number-in-infinite-set"
# args = '["SmallestInfiniteSet","popSmallest","addBack","popSmallest","addBack","popSmallest"], [[],[],[1],[],[1],[]]'

from heapq import heappop, heappush


class SmallestInfiniteSet:
    def __init__(self):
        self.next_new = 1
        self.heap = []
        self.in_heap = set()

    def popSmallest(self) -> int:
        if self.heap:
            num = heappop(self.heap)
            return num
        self.next_new += 1
        return self.next_new - 1

    def addBack(self, num: int) -> None:
        if num < self.next_new and num not in self.in_heap:
            heappush(self.heap, num)
            self.in_heap.add(num)
