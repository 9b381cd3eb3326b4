# says = "You return where the target would go, even when it is not there."
# block = "binary-search"
# args = '[2], 1'

class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < target:
                low = mid + 1
            else:
                high = mid
        return low if low < len(nums) else -1
