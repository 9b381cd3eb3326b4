# says = "You search both sides again for each middle value."
# block = "running-best"

class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        return any(min(nums[:j]) < nums[j] < max(nums[j:]) for j in range(1, len(nums)))
