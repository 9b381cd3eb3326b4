class Solution:
    def packWithout(self, nums: list[int], unwanted: int) -> int:
        if unwanted not in nums:
            return len(nums)
        write = 0
        for value in filter(lambda num: num != unwanted, nums):
            nums[write] = value
            write += 1
        return write
