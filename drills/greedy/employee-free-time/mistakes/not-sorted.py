# says = """Each employee's intervals are in order, but those of different employees together \
#   are not."""
# block = "sort-and-merge"
# args = '[[[3,4]],[[0,1]]]'

from __future__ import annotations


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        busy = [interval for shifts in schedule for interval in shifts]
        free = []
        busy_until = busy[0].end
        for interval in busy:
            if interval.start > busy_until:
                free.append(Interval(busy_until, interval.start))
            busy_until = max(busy_until, interval.end)
        return free
