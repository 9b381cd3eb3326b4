# says = "You say yes though the total cannot be split into k equal whole sums."
# block = "partition-to-k-equal-sum-subsets"
# args = '[1, 1, 1], 2'

class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target = sum(nums) // k

        # How full the open group is, for each set of items that can be placed.
        levels = [None] * (1 << len(nums))
        levels[0] = 0
        for mask, level in enumerate(levels):
            if level is None:
                continue
            for i, num in enumerate(nums):
                if not mask & (1 << i) and level + num <= target:
                    levels[mask | (1 << i)] = (level + num) % target
        return levels[-1] == 0
