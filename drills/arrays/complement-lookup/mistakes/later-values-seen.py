# says = "You find partners that stand later in the list. Only those before the index count."
# block = "complement-lookup"
# args = '[1, 2], 3'

class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = set(nums)
        found = []
        for num in nums:
            found.append(target - num in seen)
        return found
