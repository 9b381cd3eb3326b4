# says = "You rotate to the left. The last values should come round to the front."
# block = "rotate-array"
# args = '[1, 2, 3], 1'

class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        n = len(nums)
        k = -k % n
        self.reverse(nums, 0, n - 1)
        self.reverse(nums, 0, k - 1)
        self.reverse(nums, k, n - 1)

    def reverse(self, nums: list[int], left: int, right: int) -> None:
        while left < right:
            nums[left], nums[right] = nums[right], nums[left]
            left += 1
            right -= 1
