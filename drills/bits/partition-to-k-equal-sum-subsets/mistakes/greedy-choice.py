# says = """You put each item in one place and never try another. A group that adds up can still \
#   take items that a later one needs."""
# block = "bitmask-dp"
# args = '[3, 3, 2, 2, 2, 2], 2'

class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, remainder = divmod(sum(nums), k)
        if remainder:
            return False

        groups = [0] * k
        for num in sorted(nums, reverse=True):
            for i in range(k):
                if groups[i] + num <= target:
                    groups[i] += num
                    break
            else:
                return False
        return True
