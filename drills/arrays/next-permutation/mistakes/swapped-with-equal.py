# says = "You swap a value with an equal one, which does not make the arrangement greater."
# block = "next-permutation"
# args = '[1, 5, 1]'

class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        pivot = len(nums) - 2
        while pivot >= 0 and nums[pivot] >= nums[pivot + 1]:
            pivot -= 1
        if pivot >= 0:
            greater = len(nums) - 1
            while nums[greater] < nums[pivot]:
                greater -= 1
            nums[pivot], nums[greater] = nums[greater], nums[pivot]
        self.reverse(nums, pivot + 1, len(nums) - 1)

    def reverse(self, nums: list[int], left: int, right: int) -> None:
        while left < right:
            nums[left], nums[right] = nums[right], nums[left]
            left += 1
            right -= 1
