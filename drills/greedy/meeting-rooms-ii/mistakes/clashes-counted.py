# says = "You open a room for every clash. A room whose meeting is over can be used again."
# block = "sweep-line"
# args = '[[0, 9], [1, 2], [3, 4]]'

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
