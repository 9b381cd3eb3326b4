# says = """For each point that you add, you compare every inside point with every outside one \
#   again."""
# block = "minimum-spanning-tree"

class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        inside, outside = points[:1], points[1:]
        total = 0
        while outside:
            cost, nearest = min(
                (abs(px - x) + abs(py - y), i)
                for i, (px, py) in enumerate(outside)
                for x, y in inside
            )
            inside.append(outside.pop(nearest))
            total += cost
        return total
