# says = """You search or shift the whole window as it moves. Most of its values can never be the \
#   maximum."""
# block = "monotonic-deque"

class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        return [max(nums[i : i + k]) for i in range(len(nums) - k + 1)]
