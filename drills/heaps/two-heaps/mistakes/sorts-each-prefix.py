# says = """Each value costs you more as the prefix grows. Keeping all of it in order is more than \
#   the question needs."""
# block = "two-heaps"

class Solution:
    def lowerMedians(self, nums: list[int]) -> list[int]:
        return [sorted(nums[: i + 1])[i // 2] for i in range(len(nums))]
