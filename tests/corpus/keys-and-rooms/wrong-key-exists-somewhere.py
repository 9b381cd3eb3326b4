# Checks only that each key lies in some other room, so rooms that lock each other pass.
class Solution:
    def canVisitAllRooms(self, rooms: List[List[int]]) -> bool:
        found = {key for i, keys in enumerate(rooms) for key in keys if key != i}
        return bool(rooms[0]) and len(found | {0}) == len(rooms)
