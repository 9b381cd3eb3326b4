# says = """You search through the earlier values at every index. Keep them where a lookup takes \
#   one step."""
# block = "complement-lookup"

class Solution:
    def complementSeen(self, nums: list[int], target: int) -> list[bool]:
        seen = []
        found = []
        for num in nums:
            found.append(target - num in seen)
            seen.append(num)
        return found
