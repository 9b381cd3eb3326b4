# says = """A value ends up in its own answer. In each pass, look at when the running value takes \
#   it in."""
# block = "prefix-suffix-scan"
# args = '[1, 2]'

class Solution:
    def orOfOthers(self, nums: list[int]) -> list[int]:
        others = []
        before = after = 0
        for num in nums:
            before |= num
            others.append(before)
        for i in reversed(range(len(nums))):
            others[i] |= after
            after |= nums[i]
        return others
