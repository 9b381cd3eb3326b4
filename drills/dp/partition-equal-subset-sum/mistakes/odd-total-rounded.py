# says = "You say yes when the total is odd. Can two equal whole numbers add up to that?"
# block = "partition-equal-subset-sum"
# args = '[1, 2]'

class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half = sum(nums) // 2
        reachable = [True] + [False] * half
        for num in nums:
            for total in range(half, num - 1, -1):
                if reachable[total - num]:
                    reachable[total] = True
        return reachable[half]
