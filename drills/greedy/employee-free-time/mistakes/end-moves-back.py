# says = "An interval inside a longer one makes you forget that the longer one is still running."
# block = "sort-and-merge"
# args = '[[[0,9]],[[1,2],[5,6]]]'

from __future__ import annotations


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        busy = [interval for shifts in schedule for interval in shifts]
        busy.sort(key=lambda interval: interval.start)
        free = []
        busy_until = busy[0].end
        for interval in busy:
            if interval.start > busy_until:
                free.append(Interval(busy_until, interval.start))
            busy_until = interval.end
        return free
