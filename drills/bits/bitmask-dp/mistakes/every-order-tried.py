# says = """Your time grows like n!. Many partial assignments leave the same jobs free, and so \
#   have the same number of endings."""
# block = "bitmask-dp"

class Solution:
    def countAssignments(self, allowed: list[list[int]]) -> int:
        def count(worker: int, mask: int) -> int:
            if worker == len(allowed):
                return 1
            ways = 0
            for job, may in enumerate(allowed[worker]):
                if may and not mask & (1 << job):
                    ways += count(worker + 1, mask | (1 << job))
            return ways

        return count(0, 0)
