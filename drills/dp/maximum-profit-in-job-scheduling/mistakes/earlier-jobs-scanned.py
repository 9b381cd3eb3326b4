# says = """For each job you walk through the others to find one that fits. Their order allows \
#   something faster."""
# block = "lower-bound"

class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for fitting, (_, start, pay) in enumerate(jobs):
            while fitting > 0 and ends[fitting - 1] > start:
                fitting -= 1
            best.append(max(best[-1], best[fitting] + pay))
        return best[-1]
