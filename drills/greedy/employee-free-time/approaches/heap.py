from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        heap = [(shifts[0].start, employee, 0) for employee, shifts in enumerate(schedule)]
        heapify(heap)
        free = []
        busy_until = heap[0][0]
        while heap:
            start, employee, i = heappop(heap)
            shifts = schedule[employee]
            if start > busy_until:
                free.append(Interval(busy_until, start))
            busy_until = max(busy_until, shifts[i].end)
            if i + 1 < len(shifts):
                heappush(heap, (shifts[i + 1].start, employee, i + 1))
        return free
