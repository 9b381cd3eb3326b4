# says = "Of two that overlap, you sometimes keep the one that leaves less room for those to come."
# block = "sort-and-merge"
# args = '[[0, 9], [1, 2], [3, 4]]'

from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, kept_end = 0, -inf
        for start, end in sorted(intervals):
            if start >= kept_end:
                kept_end = end
            else:
                removed += 1
        return removed
