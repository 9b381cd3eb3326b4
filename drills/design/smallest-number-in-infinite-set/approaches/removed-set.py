class SmallestInfiniteSet:
    def __init__(self):
        self.removed = set()

    def popSmallest(self) -> int:
        num = 1
        while num in self.removed:
            num += 1
        self.removed.add(num)
        return num

    def addBack(self, num: int) -> None:
        self.removed.discard(num)
