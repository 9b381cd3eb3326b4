# says = """Your arrangement is greater, but it is not the very next one. Look at the values \
#   after the one that grew."""
# block = "range-reverse"
# args = '[1, 3, 2]'

class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        pivot = len(nums) - 2
        while pivot >= 0 and nums[pivot] >= nums[pivot + 1]:
            pivot -= 1
        if pivot >= 0:
            greater = len(nums) - 1
            while nums[greater] <= nums[pivot]:
                greater -= 1
            nums[pivot], nums[greater] = nums[greater], nums[pivot]
        else:
            self.reverse(nums, pivot + 1, len(nums) - 1)

    def reverse(self, nums: list[int], left: int, right: int) -> None:
        while left < right:
            nums[left], nums[right] = nums[right], nums[left]
            left += 1
            right -= 1
