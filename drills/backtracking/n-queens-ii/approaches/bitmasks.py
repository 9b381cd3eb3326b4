class Solution:
    def totalNQueens(self, n: int) -> int:
        every = (1 << n) - 1

        def count(columns: int, falling: int, rising: int) -> int:
            if columns == every:
                return 1
            ways, free = 0, every & ~(columns | falling | rising)
            while free:
                bit = free & -free
                free ^= bit
                ways += count(columns | bit, (falling | bit) << 1, (rising | bit) >> 1)
            return ways

        return count(0, 0, 0)
