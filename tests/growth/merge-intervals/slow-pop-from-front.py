# O(n²): each pop(0) shifts the rest of the list.
class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        intervals.sort()
        merged = [intervals.pop(0)]
        while intervals:
            start, end = intervals.pop(0)
            if start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
