# says = "Two equal values are swapped with each other forever."
# block = "cyclic-sort"
# args = '[1, 1]'

class Solution:
    def placeValues(self, nums: list[int]) -> None:
        n = len(nums)
        for i in range(n):
            while 1 <= nums[i] <= n and nums[i] != i + 1:
                home = nums[i] - 1
                nums[i], nums[home] = nums[home], nums[i]
        for i in range(n):
            if nums[i] != i + 1:
                nums[i] = 0
