from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node | None:
        def build(top: int, left: int, size: int) -> Node:
            first = grid[top][left]
            rows, columns = range(top, top + size), range(left, left + size)
            if all(grid[row][column] == first for row in rows for column in columns):
                return Node(first == 1, True)
            half = size // 2
            return Node(
                True,
                False,
                build(top, left, half),
                build(top, left + half, half),
                build(top + half, left, half),
                build(top + half, left + half, half),
            )

        return build(0, 0, len(grid))
