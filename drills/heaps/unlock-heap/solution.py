from heapq import heappop, heappush


class Solution:
    def bestJobs(self, jobs: list[list[int]], days: int) -> list[int]:
        jobs.sort(key=lambda job: job[0])
        heap = []  # Negated, to make a max-heap.
        taken = []
        opened = 0
        for day in range(days):
            while opened < len(jobs) and jobs[opened][0] <= day:
                heappush(heap, -jobs[opened][1])
                opened += 1
            taken.append(-heappop(heap) if heap else -1)
        return taken
