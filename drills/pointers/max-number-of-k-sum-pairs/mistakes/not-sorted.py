# says = "You move two pointers as if the list were sorted, and it may not be."
# block = "opposite-pointers"
# args = '[1, 4, 2], 5'

class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        left, right = 0, len(nums) - 1
        pairs = 0
        while left < right:
            total = nums[left] + nums[right]
            if total == k:
                pairs += 1
            if total <= k:
                left += 1
            if total >= k:
                right -= 1
        return pairs
