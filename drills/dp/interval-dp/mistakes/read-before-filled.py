# says = """Your answers are too low: some entries of your table are read before they have been \
#   worked out."""
# block = "interval-dp"
# args = '[1, 1, 1]'

class Solution:
    def leastJoinCost(self, piles: list[int]) -> int:
        n = len(piles)
        before = [0]
        for pile in piles:
            before.append(before[-1] + pile)
        cost = [[0] * n for _ in range(n)]
        for left in range(n):
            for right in range(left + 1, n):
                best = min(cost[left][cut] + cost[cut + 1][right] for cut in range(left, right))
                cost[left][right] = best + before[right + 1] - before[left]
        return cost[0][n - 1]
