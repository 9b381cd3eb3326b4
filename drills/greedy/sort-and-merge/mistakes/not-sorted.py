# says = """You close a stretch while an interval that starts earlier is still to come. In what \
#   order do you meet them?"""
# block = "sort-and-merge"
# args = '[[3, 4], [0, 1]]'

class Solution:
    def coveredLength(self, intervals: list[list[int]]) -> int:
        total = start = end = 0
        for next_start, next_end in intervals:
            if next_start > end:
                total += end - start
                start = next_start
            end = max(end, next_end)
        return total + end - start
