# says = "You remove an interval that only touches another. That is no overlap here."
# block = "non-overlapping-intervals"
# args = '[[0, 1], [1, 2]]'

from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, kept_end = 0, -inf
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start > kept_end:
                kept_end = end
            else:
                removed += 1
        return removed
