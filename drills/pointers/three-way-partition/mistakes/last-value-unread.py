# says = "Your loop stops while one value is still unread."
# block = "three-way-partition"
# args = '[1, 0], 1'

class Solution:
    def partitionAround(self, nums: list[int], pivot: int) -> list[int]:
        low, read, high = 0, 0, len(nums) - 1
        while read < high:
            if nums[read] < pivot:
                nums[low], nums[read] = nums[read], nums[low]
                low, read = low + 1, read + 1
            elif nums[read] > pivot:
                nums[high], nums[read] = nums[read], nums[high]
                high -= 1
            else:
                read += 1
        return [low, read - low]
