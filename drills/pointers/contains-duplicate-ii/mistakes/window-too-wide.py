# says = "You accept two equal values that are `k + 1` apart."
# block = "fixed-window"
# args = '[1, 2, 1], 1'

class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        window = set()
        for i, num in enumerate(nums):
            if num in window:
                return True
            window.add(num)
            if i > k:
                window.remove(nums[i - k - 1])
        return False
