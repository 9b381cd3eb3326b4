from functools import lru_cache


class Solution:
    def countBits(self, n: int) -> list[int]:
        @lru_cache(maxsize=None)
        def ones(value):
            return 0 if value == 0 else ones(value >> 1) + (value & 1)

        return [ones(value) for value in range(n + 1)]
