# says = "You miss two equal values that are exactly `k` apart."
# block = "fixed-window"
# args = '[1, 2, 1], 2'

class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        last_index = {}
        for i, num in enumerate(nums):
            if num in last_index and i - last_index[num] < k:
                return True
            last_index[num] = i
        return False
