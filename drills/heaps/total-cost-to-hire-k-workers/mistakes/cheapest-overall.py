# says = """You hire the cheapest workers of the whole row. Those in the middle are not \
#   candidates yet."""
# block = "total-cost-to-hire-k-workers"
# args = '[5,1,6], 1, 1'

class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        return sum(sorted(costs)[:k])
