# says = "You try the pairs one by one. In a sorted list, one comparison can settle many of them."
# block = "opposite-pointers"

class Solution:
    def countPairsBelow(self, nums: list[int], bound: int) -> int:
        count = 0
        for left in range(len(nums)):
            for right in range(left + 1, len(nums)):
                if nums[left] + nums[right] < bound:
                    count += 1
        return count
