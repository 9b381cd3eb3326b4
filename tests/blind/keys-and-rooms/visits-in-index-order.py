class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        keys = {0}
        for i, room in enumerate(rooms):
            if i not in keys:
                return False
            keys.update(room)
        return True
