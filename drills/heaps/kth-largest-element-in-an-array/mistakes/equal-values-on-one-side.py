# says = """Your partition puts all the values that equal the pivot on one side, so with many of \
#   them it removes one a round."""
# block = "quickselect"

class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        while True:
            pivot = nums.pop(len(nums) // 2)
            greater = [num for num in nums if num > pivot]
            if k == len(greater) + 1:
                return pivot
            if k <= len(greater):
                nums = greater
            else:
                k -= len(greater) + 1
                nums = [num for num in nums if num <= pivot]
