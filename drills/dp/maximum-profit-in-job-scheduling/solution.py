from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, pay in jobs:
            fitting = bisect_right(ends, start)
            best.append(max(best[-1], best[fitting] + pay))
        return best[-1]
