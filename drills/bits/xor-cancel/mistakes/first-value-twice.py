# says = """The first value is used twice, once to start with and once in the loop, so it cancels \
#   itself."""
# block = "xor-cancel"
# args = '[7]'

class Solution:
    def oddOneOut(self, nums: list[int]) -> int:
        odd = nums[0]
        for num in nums:
            odd ^= num
        return odd
