# says = """Each round costs you time in proportion to the number of projects. It should take \
#   about log n steps."""
# block = "unlock-heap"

class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        for _ in range(min(k, len(profits))):
            possible = [i for i, needed in enumerate(capital) if needed <= w]
            if not possible:
                break
            best = max(possible, key=lambda i: profits[i])
            w += profits[best]
            profits[best] = 0
        return w
