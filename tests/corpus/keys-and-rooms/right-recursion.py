class Solution:
    def canVisitAllRooms(self, rooms: List[List[int]]) -> bool:
        seen = set()

        def visit(room):
            seen.add(room)
            for key in rooms[room]:
                if key not in seen:
                    visit(key)

        visit(0)
        return len(seen) == len(rooms)
