# says = "You remove intervals that start below zero, even when nothing overlaps them."
# block = "non-overlapping-intervals"
# args = '[[-2, -1]]'

class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, kept_end = 0, 0
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= kept_end:
                kept_end = end
            else:
                removed += 1
        return removed
