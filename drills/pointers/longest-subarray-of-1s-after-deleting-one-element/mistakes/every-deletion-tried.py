# says = "You scan the same values again for each deletion or start that you try."
# block = "variable-window"

class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        best = 0
        for deleted in range(len(nums)):
            run = 0
            for i, num in enumerate(nums):
                if i != deleted:
                    run = run + 1 if num == 1 else 0
                    best = max(best, run)
        return best
