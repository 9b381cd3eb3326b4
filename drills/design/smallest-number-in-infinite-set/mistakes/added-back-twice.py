# says = "A number that is added back twice comes out twice. A set holds it only once."
# block = "smallest-number-in-infinite-set"
# args = '["SmallestInfiniteSet","popSmallest","addBack","addBack","popSmallest","popSmallest"], [[],[],[1],[1],[],[]]'

from heapq import heappop, heappush


class SmallestInfiniteSet:
    def __init__(self):
        self.next_new = 1
        self.heap = []

    def popSmallest(self) -> int:
        if self.heap:
            return heappop(self.heap)
        self.next_new += 1
        return self.next_new - 1

    def addBack(self, num: int) -> None:
        if num < self.next_new:
            heappush(self.heap, num)
