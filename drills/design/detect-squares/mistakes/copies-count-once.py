# says = """You count a square once, though a corner was stored several times. Each copy is a \
#   different choice."""
# block = "frequency-count"
# args = '["DetectSquares","add","add","add","add","count"], [[],[[0,0]],[[0,1]],[[1,0]],[[1,0]],[[1,1]]]'

from collections import Counter


class DetectSquares:
    def __init__(self):
        self.copies = Counter()

    def add(self, point: list[int]) -> None:
        self.copies[tuple(point)] = 1

    def count(self, point: list[int]) -> int:
        x, y = point
        total = 0
        for (a, b), opposite in self.copies.items():
            if a != x and abs(a - x) == abs(b - y):
                total += opposite * self.copies[x, b] * self.copies[a, y]
        return total
