# says = """For each meeting you look through many rooms or meetings. Do you need to know which \
#   room it gets?"""
# block = "sweep-line"

class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_at = []
        for start, end in sorted(intervals):
            for room, time in enumerate(free_at):
                if time <= start:
                    free_at[room] = end
                    break
            else:
                free_at.append(end)
        return len(free_at)
