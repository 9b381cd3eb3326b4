class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        sums = {0}
        for num in nums:
            sums |= {total + num for total in sums if total + num <= half}
            if half in sums:
                return True
        return False
