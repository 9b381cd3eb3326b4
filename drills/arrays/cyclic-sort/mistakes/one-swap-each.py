# says = """You move on after one swap. The value that the swap brought back may be out of place \
#   too."""
# block = "cyclic-sort"
# args = '[2, 3, 4, 1]'

class Solution:
    def placeValues(self, nums: list[int]) -> None:
        n = len(nums)
        for i in range(n):
            if 1 <= nums[i] <= n and nums[nums[i] - 1] != nums[i]:
                home = nums[i] - 1
                nums[i], nums[home] = nums[home], nums[i]
        for i in range(n):
            if nums[i] != i + 1:
                nums[i] = 0
