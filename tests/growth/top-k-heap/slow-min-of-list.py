# O(n·k): scans the kept values for the smallest at each step.
class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        kept = []
        for num in nums:
            kept.append(num)
            if len(kept) > k:
                kept.remove(min(kept))
        return sorted(kept)
