class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = []
        found = []
        for num in nums:
            found.append(target - num in seen)
            seen.append(num)
        return found
