# says = "A number that is all zeros is written as one 0."
# block = "largest-number"
# args = '[0, 0]'

from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            return int(b + a) - int(a + b)

        parts = sorted(map(str, nums), key=cmp_to_key(compare))
        return "".join(parts)
