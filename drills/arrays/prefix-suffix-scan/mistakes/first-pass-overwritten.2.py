class Solution:
    def orOfOthers(self, nums: list[int]) -> list[int]:
        others = []
        before = 0
        for num in nums:
            others.append(before)
            before |= num
        return others
