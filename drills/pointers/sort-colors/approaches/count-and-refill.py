class Solution:
    def sortColors(self, nums: list[int]) -> None:
        counts = [0, 0, 0]
        for colour in nums:
            counts[colour] += 1
        write = 0
        for colour, count in enumerate(counts):
            for _ in range(count):
                nums[write] = colour
                write += 1
