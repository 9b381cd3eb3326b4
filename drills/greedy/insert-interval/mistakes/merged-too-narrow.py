# says = """Your merged interval does not cover all that went into it. Either one may start first, \
#   and either may end last."""
# block = "sort-and-merge"
# args = '[[0, 2]], [1, 3]'

class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        before, after = [], []
        for interval in intervals:
            if interval[1] < start:
                before.append(interval)
            elif interval[0] > end:
                after.append(interval)
            else:
                end = max(end, interval[1])
        return [*before, [start, end], *after]
