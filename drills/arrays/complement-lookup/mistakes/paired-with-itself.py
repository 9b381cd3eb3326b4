class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = set()
        found = []
        for num in nums:
            seen.add(num)
            found.append(target - num in seen)
        return found
