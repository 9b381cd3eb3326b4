class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        nums[:] = nums[-k:] + nums[:-k]
