# says = """You always make the cheapest join. The pile that it makes can raise the cost of \
#   later joins by more than you saved."""
# block = "interval-dp"
# args = '[4, 3, 3, 4]'

class Solution:
    def leastJoinCost(self, piles: list[int]) -> int:
        total = 0
        while len(piles) > 1:
            i = min(range(len(piles) - 1), key=lambda i: piles[i] + piles[i + 1])
            piles[i : i + 2] = [piles[i] + piles[i + 1]]
            total += piles[i]
        return total
