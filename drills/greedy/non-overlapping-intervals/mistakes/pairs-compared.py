# says = """You compare each interval with many others. In the right order, one comparison each is \
#   enough."""
# block = "sort-and-merge"

class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        kept = [1] * len(intervals)
        for i, (start, _) in enumerate(intervals):
            for j in range(i):
                if intervals[j][1] <= start:
                    kept[i] = max(kept[i], kept[j] + 1)
        return len(intervals) - max(kept)
