from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node | None:
        def build(top: int, left: int, size: int) -> Node:
            if size == 1:
                return Node(grid[top][left] == 1, True)
            half = size // 2
            quarters = [
                build(top, left, half),
                build(top, left + half, half),
                build(top + half, left, half),
                build(top + half, left + half, half),
            ]
            if all(quarter.isLeaf and quarter.val == quarters[0].val for quarter in quarters):
                return quarters[0]
            return Node(True, False, *quarters)

        return build(0, 0, len(grid))
