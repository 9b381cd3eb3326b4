# says = """Only one side reaches your answer. The second pass has to combine with what the first \
#   one left."""
# block = "prefix-suffix-scan"
# args = '[1, 2]'

class Solution:
    def orOfOthers(self, nums: list[int]) -> list[int]:
        others = []
        before = after = 0
        for num in nums:
            others.append(before)
            before |= num
        for i in reversed(range(len(nums))):
            others[i] = after
            after |= nums[i]
        return others
