# says = "You treat a job that starts just as another ends as overlapping it."
# block = "lower-bound"
# args = '[1, 2], [2, 3], [5, 5]'

from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, pay in jobs:
            fitting = bisect_right(ends, start - 1)
            best.append(max(best[-1], best[fitting] + pay))
        return best[-1]
