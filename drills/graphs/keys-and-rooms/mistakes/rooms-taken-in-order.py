class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        seen = {0}
        for room, keys in enumerate(rooms):
            if room in seen:
                seen.update(keys)
        return len(seen) == len(rooms)
