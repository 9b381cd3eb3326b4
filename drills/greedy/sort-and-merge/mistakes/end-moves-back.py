# says = """An interval inside a longer one makes your stretch shorter. Starting later does not \
#   mean ending later."""
# block = "sort-and-merge"
# args = '[[0, 5], [1, 2]]'

class Solution:
    def coveredLength(self, intervals: list[list[int]]) -> int:
        total = start = end = 0
        for next_start, next_end in sorted(intervals):
            if next_start > end:
                total += end - start
                start = next_start
            end = next_end
        return total + end - start
