# says = """You go through the rooms once, by number. A later room can hold the key to an earlier \
#   one."""
# block = "adjacency-dfs"
# args = '[[2], [3], [1], []]'

class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        seen = {0}
        for room, keys in enumerate(rooms):
            if room in seen:
                seen.update(keys)
        return len(seen) == len(rooms)
