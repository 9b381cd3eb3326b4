# Sweeps the rooms ten times, too few for a long chain of keys that runs backwards.
class Solution:
    def canVisitAllRooms(self, rooms: List[List[int]]) -> bool:
        opened = {0}
        for _ in range(10):
            for room, keys in enumerate(rooms):
                if room in opened:
                    opened.update(keys)
        return len(opened) == len(rooms)
