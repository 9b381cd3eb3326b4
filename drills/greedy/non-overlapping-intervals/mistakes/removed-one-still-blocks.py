# says = "An interval that you have removed still gets in the way of later ones."
# block = "sort-and-merge"
# args = '[[0, 2], [1, 4], [3, 5]]'

from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, kept_end = 0, -inf
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= kept_end:
                kept_end = end
            else:
                removed += 1
                kept_end = end
        return removed
