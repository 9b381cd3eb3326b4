# O(n log n) for each findMedian: sorts all the numbers.
class MedianFinder:
    def __init__(self):
        self.values = []

    def addNum(self, num: int) -> None:
        self.values.append(num)

    def findMedian(self) -> float:
        self.values.sort()
        n = len(self.values)
        return (self.values[(n - 1) // 2] + self.values[n // 2]) / 2
