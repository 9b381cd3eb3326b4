class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        write = copies = 0
        previous = None
        for num in nums:
            copies = copies + 1 if num == previous else 1
            previous = num
            if copies <= 2:
                nums[write] = num
                write += 1
        return write
