# says = """Each point costs you more as k grows. Finding and dropping the farthest should take \
#   about log k steps."""
# block = "top-k-heap"

class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        held = []
        for x, y in points:
            held.append((x * x + y * y, x, y))
            if len(held) > k:
                held.remove(max(held))
        return [[x, y] for _, x, y in held]
