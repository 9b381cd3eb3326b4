class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = set()
        found = []
        for num in nums:
            found.append(num - target in seen)
            seen.add(num)
        return found
