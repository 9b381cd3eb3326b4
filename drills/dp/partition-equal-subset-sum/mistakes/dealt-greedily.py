class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        first = second = 0
        for num in sorted(nums, reverse=True):
            if first <= second:
                first += num
            else:
                second += num
        return first == second
