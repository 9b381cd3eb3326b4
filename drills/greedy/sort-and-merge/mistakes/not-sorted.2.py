class Solution:
    def coveredLength(self, intervals: list[list[int]]) -> int:
        total = start = end = 0
        for next_start, next_end in sorted(intervals, key=lambda interval: interval[1]):
            if next_start > end:
                total += end - start
                start = next_start
            end = max(end, next_end)
        return total + end - start
