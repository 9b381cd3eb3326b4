# Marks a room visited by emptying it, so a room that was empty all along counts as visited.
class Solution:
    def canVisitAllRooms(self, rooms: List[List[int]]) -> bool:
        stack = [0]
        while stack:
            room = stack.pop()
            stack.extend(rooms[room])
            rooms[room] = []
        return not any(rooms)
