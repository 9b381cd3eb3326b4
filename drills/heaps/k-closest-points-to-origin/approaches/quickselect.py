from random import randint


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        def distance(i: int) -> int:
            x, y = points[i]
            return x * x + y * y

        low, high = 0, len(points) - 1
        while low < k <= high:
            pivot = distance(randint(low, high))
            left, right = low, high
            while left <= right:
                while distance(left) < pivot:
                    left += 1
                while distance(right) > pivot:
                    right -= 1
                if left <= right:
                    points[left], points[right] = points[right], points[left]
                    left += 1
                    right -= 1
            # No point before left is farther than the pivot, and none after right is nearer.
            if k <= right:
                high = right
            else:
                low = left
        return points[:k]
