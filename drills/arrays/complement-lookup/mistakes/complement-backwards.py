# says = "You look for the wrong partner. Which value, added to this one, gives the target?"
# block = "complement-lookup"
# args = '[1, 2], 3'

class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = set()
        found = []
        for num in nums:
            found.append(num - target in seen)
            seen.add(num)
        return found
