# says = "You count room 0 as entered only if you find a key to it. It is open from the start."
# block = "keys-and-rooms"
# args = '[[1], []]'

class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        seen = set()
        stack = [0]
        while stack:
            for key in rooms[stack.pop()]:
                if key not in seen:
                    seen.add(key)
                    stack.append(key)
        return len(seen) == len(rooms)
