# says = "You pair an element with itself when its value is half of `k`."
# block = "complement-lookup"
# args = '[3], 6'

from collections import Counter


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        counts = Counter(nums)
        pairs = 0
        for num in nums:
            if counts[num] > 0 and counts[k - num] > 0:
                counts[num] -= 1
                counts[k - num] -= 1
                pairs += 1
        return pairs
