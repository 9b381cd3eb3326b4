class Solution:
    def insert(
        self, intervals: list[list[int]], newInterval: list[int]
    ) -> list[list[int]]:
        result = []
        start, end = newInterval
        for i, (lo, hi) in enumerate(intervals):
            if end < lo:
                return result + [[start, end]] + intervals[i:]
            if hi < start:
                result.append([lo, hi])
            else:
                start, end = min(start, lo), max(end, hi)
        return result
