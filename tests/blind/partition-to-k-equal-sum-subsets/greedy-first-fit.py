class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        if sum(nums) % k:
            return False
        target = sum(nums) // k
        groups = [0] * k
        for num in sorted(nums, reverse=True):
            for i in range(k):
                if groups[i] + num <= target:
                    groups[i] += num
                    break
            else:
                return False
        return True
