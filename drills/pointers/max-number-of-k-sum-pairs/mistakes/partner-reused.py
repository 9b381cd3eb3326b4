# says = "You use an element again after it has been paired."
# block = "complement-lookup"
# args = '[1, 4, 4], 5'

from collections import Counter


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting = Counter()
        pairs = 0
        for num in nums:
            if waiting[k - num] > 0:
                pairs += 1
            else:
                waiting[num] += 1
        return pairs
