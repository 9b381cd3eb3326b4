# says = "Your operation can set a bit but never clear it, so pairs do not cancel."
# block = "xor-cancel"
# args = '[1, 1, 2]'

class Solution:
    def oddOneOut(self, nums: list[int]) -> int:
        odd = 0
        for num in nums:
            odd |= num
        return odd
