# says = """You say yes when the total divides, though the items cannot be made to fit. An item \
#   cannot be split between two groups."""
# block = "bitmask-dp"
# args = '[3, 3, 3, 1], 2'

class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, remainder = divmod(sum(nums), k)
        if remainder:
            return False

        # How full the open group is, for each set of items that can be placed.
        levels = [None] * (1 << len(nums))
        levels[0] = 0
        for mask, level in enumerate(levels):
            if level is None:
                continue
            for i, num in enumerate(nums):
                if not mask & (1 << i):
                    levels[mask | (1 << i)] = (level + num) % target
        return levels[-1] == 0
