# says = """Your `count` tries pairs or triples of points. How many corners does it take to fix \
#   the square?"""
# block = "frequency-count"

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
            for corner, beside in self.copies.items():
                if corner == (x, b) and a != x and abs(a - x) == abs(b - y):
                    total += opposite * beside * self.copies[a, y]
        return total
