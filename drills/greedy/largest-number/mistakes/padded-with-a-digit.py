# says = "Padding the shorter value with one digit does not always order two values rightly."
# block = "largest-number"
# args = '[121, 12]'

from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            return int(b.ljust(10, b[0])) - int(a.ljust(10, a[0]))

        parts = sorted(map(str, nums), key=cmp_to_key(compare))
        return "0" if parts[0] == "0" else "".join(parts)
