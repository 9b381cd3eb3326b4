# says = """You find an earlier value that equals this one, not one that completes it. Compare \
#   what you store with what you look up."""
# block = "complement-lookup"
# args = '[1, 1], 3'

class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = set()
        found = []
        for num in nums:
            found.append(target - num in seen)
            seen.add(target - num)
        return found
