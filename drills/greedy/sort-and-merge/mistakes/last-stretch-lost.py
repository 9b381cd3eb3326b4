# says = "Your total lacks the rightmost stretch. What happens to it when the intervals run out?"
# block = "sort-and-merge"
# args = '[[0, 1], [2, 4]]'

class Solution:
    def coveredLength(self, intervals: list[list[int]]) -> int:
        total = start = end = 0
        for next_start, next_end in sorted(intervals):
            if next_start > end:
                total += end - start
                start = next_start
            end = max(end, next_end)
        return total
