# says = "You count a square whose corners are all one point. Its sides must be longer than 0."
# block = "detect-squares"
# args = '["DetectSquares","add","count"], [[],[[2,2]],[[2,2]]]'

from collections import Counter


class DetectSquares:
    def __init__(self):
        self.copies = Counter()

    def add(self, point: list[int]) -> None:
        self.copies[tuple(point)] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        total = 0
        for (a, b), opposite in self.copies.items():
            if abs(a - x) == abs(b - y):
                total += opposite * self.copies[x, b] * self.copies[a, y]
        return total
