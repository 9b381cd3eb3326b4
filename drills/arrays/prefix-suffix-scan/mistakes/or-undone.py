# says = """You take a value back out of the total, but another value may hold the same bits. An \
#   OR cannot be undone."""
# block = "prefix-suffix-scan"
# args = '[1, 1]'

class Solution:
    def orOfOthers(self, nums: list[int]) -> list[int]:
        total = 0
        for num in nums:
            total |= num
        return [total ^ num for num in nums]
