# says = """You reach for index 1 of a list that has only one cost. Do your first steps hold for \
#   the shortest input?"""
# block = "prefix-dp"
# args = '[1]'

class Solution:
    def cheapestTotals(self, cost: list[int]) -> list[int]:
        best = cost.copy()
        best[1] += best[0]
        for i in range(2, len(cost)):
            best[i] += min(best[i - 1], best[i - 2])
        return best
