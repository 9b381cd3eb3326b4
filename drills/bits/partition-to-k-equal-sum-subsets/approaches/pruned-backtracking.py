class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, remainder = divmod(sum(nums), k)
        if remainder:
            return False
        nums.sort(reverse=True)
        sums = [0] * k

        def place(i):
            """Whether nums[i:] can be added with no group going over the target."""
            if i == len(nums):
                return True
            for group in range(k):
                # Of the groups with one sum, only the first is worth trying.
                if sums[group] + nums[i] > target or sums.index(sums[group]) < group:
                    continue
                sums[group] += nums[i]
                if place(i + 1):
                    return True
                sums[group] -= nums[i]
            return False

        return place(0)
