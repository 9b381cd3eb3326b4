# says = """Each round costs you time in proportion to `candidates`, though only one worker has \
#   changed."""
# block = "top-k-heap"

class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        total = 0
        for _ in range(k):
            front, back = min(costs[:candidates]), min(costs[-candidates:])
            start = 0 if front <= back else len(costs) - candidates
            total += costs.pop(costs.index(min(front, back), start))
        return total
