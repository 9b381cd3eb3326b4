from heapq import heappush, heapreplace


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_at = []  # A min-heap with one time for each room.
        for start, end in sorted(intervals):
            if free_at and free_at[0] <= start:
                heapreplace(free_at, end)
            else:
                heappush(free_at, end)
        return len(free_at)
