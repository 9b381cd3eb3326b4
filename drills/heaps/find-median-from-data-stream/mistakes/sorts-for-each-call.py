# says = """Your calls get slower as numbers are added. Keeping all of them in order is more than \
#   the median needs."""
# block = "two-heaps"

class MedianFinder:
    def __init__(self):
        self.nums = []

    def addNum(self, num: int) -> None:
        self.nums.append(num)

    def findMedian(self) -> float:
        ordered = sorted(self.nums)
        return (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2
