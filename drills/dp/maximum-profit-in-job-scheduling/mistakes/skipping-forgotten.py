# says = """You build only on the latest job that fits. The best schedule up to then may leave \
#   that job out."""
# block = "take-or-skip-dp"
# args = '[1, 1, 3], [2, 3, 4], [9, 1, 5]'

from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, pay in jobs:
            fitting = bisect_right(ends, start)
            best.append(best[fitting] + pay)
        return max(best)
