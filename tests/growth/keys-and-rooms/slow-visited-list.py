# O(n·k): the opened rooms are kept in a list.
class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        opened = [0]
        stack = [0]
        while stack:
            for key in rooms[stack.pop()]:
                if key not in opened:
                    opened.append(key)
                    stack.append(key)
        return len(opened) == len(rooms)
