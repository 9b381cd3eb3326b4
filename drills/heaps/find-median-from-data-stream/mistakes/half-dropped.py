# says = "Your mean of two numbers is always whole. Look at the type of the division."
# block = "find-median-from-data-stream"
# args = '["MedianFinder","addNum","addNum","findMedian"], [[],[1],[2],[]]'

from heapq import heappop, heappush, heappushpop


class MedianFinder:
    def __init__(self):
        self.lower = []  # Negated, to make a max-heap.
        self.upper = []

    def addNum(self, num: int) -> None:
        heappush(self.upper, -heappushpop(self.lower, -num))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return float(-self.lower[0])
        return (-self.lower[0] + self.upper[0]) // 2
