# says = "When k is 0, a total pairs with itself. Think about the order of asking and adding."
# block = "complement-lookup"
# args = '[1], 0'

from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = Counter({0: 1})
        total = count = 0
        for num in nums:
            total += num
            seen[total] += 1
            count += seen[total - k]
        return count
