class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = set()
        found = []
        for num in nums:
            found.append(target - num in seen)
            seen.add(target - num)
        return found
