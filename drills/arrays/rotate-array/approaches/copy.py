class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        for i, num in enumerate(nums[:]):
            nums[(i + k) % len(nums)] = num
