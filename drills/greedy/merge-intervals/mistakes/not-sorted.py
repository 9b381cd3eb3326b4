# says = """You settle an interval's start while one that starts earlier is still to come. In what \
#   order do you meet them? If you do sort by start, check that 9 comes before 10: JavaScript's \
#   bare `sort()` compares as text."""
# block = "sort-and-merge"
# args = '[[3, 4], [0, 1]]'

class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged = []
        for start, end in intervals:
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
