class Solution:
    def leastJoinCost(self, piles: list[int]) -> int:
        n = len(piles)
        before = [0]
        for pile in piles:
            before.append(before[-1] + pile)
        cost = [[0] * n for _ in range(n)]
        for length in range(2, n + 1):
            for left in range(n - length + 1):
                right = left + length - 1
                best = min(cost[left][cut] + cost[cut + 1][right] for cut in range(left, right))
                cost[left][right] = best + before[right + 1] - before[left]
        return cost[0][n - 1]
