# says = """You rob neighbours. One of your totals is built from a value that you have already \
#   changed for this house."""
# block = "take-or-skip-dp"
# args = '[1, 1]'

class Solution:
    def rob(self, nums: list[int]) -> int:
        take = skip = 0
        for money in nums:
            take = skip + money
            skip = max(take, skip)
        return max(take, skip)
