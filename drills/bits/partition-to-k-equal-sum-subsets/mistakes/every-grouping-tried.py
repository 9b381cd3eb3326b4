# says = """You explore the same situation many times. Groups are interchangeable, and so are the \
#   orders in which the same items were used."""
# block = "bitmask-dp"

class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, remainder = divmod(sum(nums), k)
        if remainder:
            return False

        groups = [0] * k

        def place(i: int) -> bool:
            if i == len(nums):
                return True
            for group in range(k):
                if groups[group] + nums[i] <= target:
                    groups[group] += nums[i]
                    if place(i + 1):
                        return True
                    groups[group] -= nums[i]
            return False

        return place(0)
