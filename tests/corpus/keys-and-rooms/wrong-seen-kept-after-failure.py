# The shared visited set is cleared only on success, so a failed call spoils the next.
seen = set()


class Solution:
    def canVisitAllRooms(self, rooms: List[List[int]]) -> bool:
        def visit(room):
            seen.add(room)
            for key in rooms[room]:
                if key not in seen:
                    visit(key)

        visit(0)
        if len(seen) < len(rooms):
            return False
        seen.clear()
        return True
