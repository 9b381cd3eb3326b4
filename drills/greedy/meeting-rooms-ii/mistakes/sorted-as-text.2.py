class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        # This is the order that JavaScript's bare sort() gives.
        starts = sorted((start for start, _ in intervals), key=str)
        ends = sorted((end for _, end in intervals), key=str)
        rooms = ended = 0
        for start in starts:
            if start < ends[ended]:
                rooms += 1
            else:
                ended += 1
        return rooms
