# says = "A value that is half the target finds itself. Think about the order of asking and adding."
# block = "complement-lookup"
# args = '[3], 6'

class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = set()
        found = []
        for num in nums:
            seen.add(num)
            found.append(target - num in seen)
        return found
