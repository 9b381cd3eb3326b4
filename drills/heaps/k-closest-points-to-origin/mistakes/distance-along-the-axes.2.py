class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        ranked = sorted((abs(x) + abs(y), x, y) for x, y in points)
        return [[x, y] for _, x, y in ranked[:k]]
