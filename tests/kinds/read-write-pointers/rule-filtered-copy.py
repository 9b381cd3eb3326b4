class Solution:
    def packWithout(self, nums: list[int], unwanted: int) -> int:
        nums[:] = [value for value in nums if value != unwanted]
        return len(nums)
