# says = "You count rectangles whose sides are not equal."
# block = "detect-squares"
# args = '["DetectSquares","add","add","add","count"], [[],[[0,0]],[[0,2]],[[5,0]],[[5,2]]]'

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
            if a != x and b != y:
                total += opposite * self.copies[x, b] * self.copies[a, y]
        return total
