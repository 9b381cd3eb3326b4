class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        seen = {0}
        for keys in rooms:
            seen.update(keys)
        return len(seen) == len(rooms)
