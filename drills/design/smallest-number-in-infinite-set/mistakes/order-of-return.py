# says = "Numbers that were added back come out by when they were added, and not by size."
# block = "top-k-heap"
# args = '["SmallestInfiniteSet","popSmallest","popSmallest","popSmallest","addBack","addBack","addBack","popSmallest"], [[],[],[],[],[2],[1],[3],[]]'

class SmallestInfiniteSet:
    def __init__(self):
        self.next_new = 1
        self.heap = []
        self.in_heap = set()

    def popSmallest(self) -> int:
        if self.heap:
            num = self.heap.pop(0)
            self.in_heap.remove(num)
            return num
        self.next_new += 1
        return self.next_new - 1

    def addBack(self, num: int) -> None:
        if num < self.next_new and num not in self.in_heap:
            self.heap.append(num)
            self.in_heap.add(num)
