class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)

        def can_swim(time: int) -> bool:
            stack, seen = [(0, 0)], {(0, 0)}
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] <= time and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        stack.append((nr, nc))
            return (n - 1, n - 1) in seen

        low, high = grid[0][0], n * n - 1
        while low < high:
            middle = (low + high) // 2
            if can_swim(middle):
                high = middle
            else:
                low = middle + 1
        return low
