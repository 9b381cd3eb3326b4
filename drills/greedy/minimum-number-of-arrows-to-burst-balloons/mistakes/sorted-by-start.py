# says = "Your arrow can pass beyond the end of a small balloon that lies inside a wider one."
# block = "sort-and-merge"
# args = '[[0, 9], [1, 2], [4, 5]]'

class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        points.sort(key=lambda point: point[0])
        arrows, position = 1, points[0][1]
        for start, end in points:
            if start > position:
                arrows += 1
                position = end
        return arrows
