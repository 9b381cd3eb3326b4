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
