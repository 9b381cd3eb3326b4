# says = "You move a value in from the end without testing it. It may have to go too."
# block = "remove-element"
# args = '[1, 2, 1], 1'

class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        i, end = 0, len(nums)
        while i < end:
            if nums[i] == val:
                end -= 1
                nums[i] = nums[end]
            i += 1
        return end
