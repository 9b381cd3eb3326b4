# says = """A total that has occurred several times counts only once. Each time is the start of \
#   another subarray."""
# block = "frequency-count"
# args = '[0, 0], 0'

from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = Counter({0: 1})
        total = count = 0
        for num in nums:
            total += num
            count += seen[total - k]
            seen[total] = 1
        return count
