from functools import cache


class Solution:
    def countBits(self, n: int) -> list[int]:
        @cache
        def ones(value):
            return 0 if value == 0 else ones(value >> 1) + (value & 1)

        return [ones(value) for value in range(n + 1)]
