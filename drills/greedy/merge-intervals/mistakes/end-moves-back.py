# says = """An interval inside a longer one cuts the longer one short. Starting later does not \
#   mean ending later."""
# block = "sort-and-merge"
# args = '[[0, 5], [1, 2]]'

class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = end
            else:
                merged.append([start, end])
        return merged
