# says = "You measure from the first copy of a value. A later copy may be nearer."
# block = "complement-lookup"
# args = '[1, 2, 1, 1], 1'

class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        first_index = {}
        for i, num in enumerate(nums):
            if num not in first_index:
                first_index[num] = i
            elif i - first_index[num] <= k:
                return True
        return False
