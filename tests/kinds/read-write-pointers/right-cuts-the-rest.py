class Solution:
    def packWithout(self, nums: list[int], unwanted: int) -> int:
        write = 0
        for value in nums:
            if value != unwanted:
                nums[write] = value
                write += 1
        del nums[write:]
        return write
