# says = "You search all the open jobs each day. The best one can be kept ready."
# block = "unlock-heap"

class Solution:
    def bestJobs(self, jobs: list[list[int]], days: int) -> list[int]:
        jobs.sort(key=lambda job: job[0])
        values = []
        taken = []
        opened = 0
        for day in range(days):
            while opened < len(jobs) and jobs[opened][0] <= day:
                values.append(jobs[opened][1])
                opened += 1
            taken.append(max(values, default=-1))
            if values:
                values.remove(taken[-1])
        return taken
