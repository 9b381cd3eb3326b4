# says = "Dictionary order goes wrong when one value is the start of another."
# block = "largest-number"
# args = '[3, 30]'

class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        parts = sorted(map(str, nums), reverse=True)
        return "0" if parts[0] == "0" else "".join(parts)
