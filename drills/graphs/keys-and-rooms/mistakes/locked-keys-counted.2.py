class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        seen = {0}
        for room, keys in enumerate(rooms):
            seen.update(key for key in keys if key != room)
        return len(seen) == len(rooms)
