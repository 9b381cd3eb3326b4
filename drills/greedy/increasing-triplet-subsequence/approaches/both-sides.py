class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        greatest = nums[:]
        for i in reversed(range(len(nums) - 1)):
            greatest[i] = max(nums[i], greatest[i + 1])
        least = nums[0]
        for num, after in zip(nums, greatest):
            if least < num < after:
                return True
            least = min(least, num)
        return False
