class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        seen = {0}
        for room, keys in enumerate(rooms):
            if room not in seen:
                return False
            seen.update(keys)
        return True
