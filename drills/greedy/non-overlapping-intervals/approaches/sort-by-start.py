from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, kept_end = 0, -inf
        for start, end in sorted(intervals):
            if start >= kept_end:
                kept_end = end
            else:
                removed += 1
                kept_end = min(kept_end, end)
        return removed
