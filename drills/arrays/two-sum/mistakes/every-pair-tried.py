# says = "You try every pair. For each value there is only one partner worth looking for."
# block = "complement-lookup"

class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        for i, num in enumerate(nums):
            for j in range(i):
                if nums[j] + num == target:
                    return [j, i]
        return []
