from heapq import heappop, heappush


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        running: list[tuple[int, int]] = []
        best_ended = 0
        for start, end, pay in sorted(zip(startTime, endTime, profit)):
            while running and running[0][0] <= start:
                best_ended = max(best_ended, heappop(running)[1])
            heappush(running, (end, best_ended + pay))
        return max(total for _, total in running)
