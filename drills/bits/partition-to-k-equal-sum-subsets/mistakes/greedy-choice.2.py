class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, remainder = divmod(sum(nums), k)
        if remainder:
            return False

        groups = [0] * k
        for num in sorted(nums, reverse=True):
            groups[groups.index(min(groups))] += num
        return max(groups) == target
