# says = "You count the sequences one by one, and meet the same remaining total again and again."
# block = "prefix-dp"

class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        if target == 0:
            return 1
        return sum(self.combinationSum4(nums, target - num) for num in nums if num <= target)
