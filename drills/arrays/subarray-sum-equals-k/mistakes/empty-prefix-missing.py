# says = "You miss the subarrays that start at index 0. What is the total before the first value?"
# block = "prefix-sums"
# args = '[3], 3'

from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = Counter()
        total = count = 0
        for num in nums:
            total += num
            count += seen[total - k]
            seen[total] += 1
        return count
