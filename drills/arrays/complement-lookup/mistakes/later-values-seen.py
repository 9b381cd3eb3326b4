class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = set(nums)
        found = []
        for num in nums:
            found.append(target - num in seen)
        return found
