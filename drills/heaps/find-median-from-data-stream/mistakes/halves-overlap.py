# says = """Your halves have the right sizes but not the right numbers. A newcomer may belong in \
#   either half."""
# block = "two-heaps"
# args = '["MedianFinder","addNum","addNum","addNum","findMedian"], [[],[1],[2],[3],[]]'

from heapq import heappop, heappush


class MedianFinder:
    def __init__(self):
        self.lower = []  # Negated, to make a max-heap.
        self.upper = []

    def addNum(self, num: int) -> None:
        heappush(self.lower, -num)
        if len(self.lower) > len(self.upper) + 1:
            heappush(self.upper, -heappop(self.lower))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return float(-self.lower[0])
        return (-self.lower[0] + self.upper[0]) / 2
