# says = """Each value costs you more as k grows. Finding and dropping the weakest should take \
#   about log k steps."""
# block = "top-k-heap"

class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        held = []
        for num in nums:
            held.append(num)
            if len(held) > k:
                held.remove(min(held))
        return sorted(held)
