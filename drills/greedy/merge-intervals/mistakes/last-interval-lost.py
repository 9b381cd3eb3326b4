# says = "The last interval is missing from your answer. What is still open when the loop ends?"
# block = "sort-and-merge"
# args = '[[0, 1], [3, 4]]'

class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        intervals.sort()
        merged = []
        current = intervals[0]
        for start, end in intervals:
            if start <= current[1]:
                current[1] = max(current[1], end)
            else:
                merged.append(current)
                current = [start, end]
        return merged
