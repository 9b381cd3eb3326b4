# says = "You work out the same range of piles again and again. Its answer does not change."
# block = "interval-dp"

class Solution:
    def leastJoinCost(self, piles: list[int]) -> int:
        def cost(left: int, right: int) -> int:
            if left == right:
                return 0
            best = min(cost(left, cut) + cost(cut + 1, right) for cut in range(left, right))
            return best + sum(piles[left : right + 1])

        return cost(0, len(piles) - 1)
