# says = """You count keys that lie in rooms which never open. A key is yours only once you can \
#   get to it."""
# block = "adjacency-dfs"
# args = '[[], [2], [1]]'

class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        seen = {0}
        for keys in rooms:
            seen.update(keys)
        return len(seen) == len(rooms)
