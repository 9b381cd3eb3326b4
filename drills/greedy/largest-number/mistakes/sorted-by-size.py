# says = "You put greater values first, but a short value can make a better start."
# block = "largest-number"
# args = '[10, 9]'

from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            return int(b) - int(a)

        parts = sorted(map(str, nums), key=cmp_to_key(compare))
        return "0" if parts[0] == "0" else "".join(parts)
