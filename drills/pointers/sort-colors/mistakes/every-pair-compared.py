# says = """Your time grows with the square of the length. With only three colours, a value \
#   tells you at once which end it belongs at."""
# block = "three-way-partition"

class Solution:
    def sortColors(self, nums: list[int]) -> None:
        for i in range(len(nums)):
            for j in range(i + 1, len(nums)):
                if nums[j] < nums[i]:
                    nums[i], nums[j] = nums[j], nums[i]
