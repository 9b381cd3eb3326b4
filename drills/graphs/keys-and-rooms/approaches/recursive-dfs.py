class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        seen = set()

        def enter(room: int) -> None:
            seen.add(room)
            for key in rooms[room]:
                if key not in seen:
                    enter(key)

        enter(0)
        return len(seen) == len(rooms)
