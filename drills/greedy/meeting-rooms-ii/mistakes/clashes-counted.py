class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        events.sort()  # On a tie, ends sort before starts.
        rooms, in_use = 1, 0
        for _, change in events:
            in_use += change
            if change == 1 and in_use > 1:
                rooms += 1
        return rooms
