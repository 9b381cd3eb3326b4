# says = "You go through up to `k` values at every index, and `k` can be large."
# block = "complement-lookup"

class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        return any(num in nums[max(0, i - k) : i] for i, num in enumerate(nums))
