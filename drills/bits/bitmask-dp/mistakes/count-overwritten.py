# says = "Several orders lead to one set of jobs, and you keep the count of only one of them."
# block = "bitmask-dp"
# args = '[[1, 1], [1, 1]]'

class Solution:
    def countAssignments(self, allowed: list[list[int]]) -> int:
        full = (1 << len(allowed)) - 1
        ways = [1] + [0] * full
        for mask in range(full):
            worker = bin(mask).count("1")
            for job, may in enumerate(allowed[worker]):
                if may and not mask & (1 << job):
                    ways[mask | (1 << job)] = ways[mask]
        return ways[full]
